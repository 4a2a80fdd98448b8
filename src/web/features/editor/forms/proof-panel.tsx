import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { fieldLabel } from '../../../../editor/draft/field-labels.ts';
import { boardAt, kindAt } from '../../../../pack/edit/board-index.ts';
import { setBoardField, type BoardFields } from '../../../../pack/edit/fields.ts';
import type { Pack } from '../../../../pack/types.ts';
import { World } from '../../../../pack/world/world.ts';
import { useReportRefusal } from '../report-refusal.ts';
import { Field, FieldPair, Fields, LabelledChoice } from './field.tsx';
import { PlaceField } from './place-field.tsx';

interface ProofPanelProps {
  draft: Draft;
  pack: Pack;
  index: number;
}

function ParentField({ draft, pack, index }: ProofPanelProps): VNode {
  const reportRefusal = useReportRefusal();
  const map = boardAt(pack, index);
  const others = pack.maps!.filter((other) => other !== map).map(({ id, title }) => [id, title] as const);
  return (
    <LabelledChoice
      id={useId()}
      label={fieldLabel({ field: 'parent', board: index })}
      value={map.parent ?? ''}
      options={[['', 'Where the player came from'], ...others]}
      onChoose={(parent) =>
        reportRefusal(draft.edit((written) => setBoardField(written, index, 'parent', parent)))
      }
    />
  );
}

/** The fields of a proof or a map. */
export function ProofPanel({ draft, pack, index }: ProofPanelProps): VNode {
  const field = (name: keyof BoardFields, placeholder?: string, rows?: number): VNode => (
    <Field draft={draft} place={{ field: name, board: index }} placeholder={placeholder} rows={rows} />
  );
  const kind = kindAt(pack, index);
  const isMap = kind === 'map';
  const usualWins = (): number => new World(pack).winsToClear({ ...boardAt(pack, index), clear: undefined });
  return (
    <Fields draft={draft}>
      <h2 class="eyebrow">This {kind}</h2>
      {field('title')}
      <FieldPair>
        {isMap ? field('clear', String(usualWins())) : field('chapter')}
        {field('id')}
      </FieldPair>
      {field('intro', 'Shown beneath the board', 2)}
      <PlaceField draft={draft} pack={pack} index={index} />
      {isMap && <ParentField draft={draft} pack={pack} index={index} />}
      {isMap && <h2 class="eyebrow">If it can be won</h2>}
      {field('outro', 'Shown after a win', 2)}
      {field('hints', 'One a line, the gentlest first', 3)}
      {field('needs', 'What every win must do, such as\nbreak WALL IS STOP', 3)}
      {field('solution', 'Win a playtest to store one')}
    </Fields>
  );
}
