import type { VNode } from 'preact';
import type { Painting } from '../../../../editor/painting/painting.ts';
import { iconOf, PATHS, pathTitle, type WayKind } from '../../../../editor/painting/ways.ts';
import { layoutOf } from '../../../../pack/world/layout.ts';
import { everyBoard } from '../../../../pack/world/ways.ts';
import { Choice } from './choice.tsx';
import './way-choices.css';

/** The paths, and an icon for each other board. `name` is that of the pieces' radio buttons. */
export function WayChoices({ painting, name }: { painting: Painting; name: string }): VNode {
  const { pack, proof } = painting.board.subject.value;
  const brush = painting.brush.value;
  const placed = new Set([
    pack.maps?.[0].id,
    ...everyBoard(pack).flatMap(({ level }) => layoutOf(level).links),
  ]);
  // Choosing the same again keeps its options.
  const radio = (label: string, kind: WayKind, checked: boolean): Parameters<typeof Choice>[0]['radio'] => ({
    name,
    'aria-label': label,
    checked,
    onClick: () => painting.take(checked ? brush : kind),
  });
  return (
    <>
      <div class="paint-paths">
        {Object.entries(PATHS).map(([title, kind]) => (
          <Choice key={title} class="paint-way" radio={radio(title, kind, pathTitle(brush) === title)}>
            <span>{title}</span>
          </Choice>
        ))}
      </div>
      <div class="paint-icons">
        <p class="eyebrow">Icons</p>
        {everyBoard(pack).map(
          ({ id, title }, index) =>
            id !== proof.id && (
              <Choice
                key={id}
                class="paint-way"
                title={title}
                radio={radio(`Icon of ${title}`, iconOf(id), brush.icon?.to === id)}
              >
                <b>{index in pack.proofs ? index + 1 : 'Map'}</b>
                <span>{title}</span>
                {!placed.has(id) && <small>no icon</small>}
              </Choice>
            ),
        )}
      </div>
    </>
  );
}
