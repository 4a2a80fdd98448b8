import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import type { MapWarning } from '../../../../editor/findings/map-findings.ts';
import { revealed } from '../../../../editor/painting/preview.ts';
import { BOARD_KINDS, type BoardList as ListName } from '../../../../pack/edit/board-index.ts';
import {
  addMap,
  addProof,
  deleteBoard,
  duplicateBoard,
  moveBoard,
} from '../../../../pack/edit/board-lists.ts';
import type { WrittenPack } from '../../../../pack/edit/written-pack.ts';
import type { Pack, Proof } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { useReportRefusal } from '../report-refusal.ts';
import './board-list.css';

export interface BoardListProps {
  draft: Draft;
  pack: Pack;
  /** The board on show, which may be in the other list. */
  index: number;
  warnings: readonly MapWarning[];
  onChoose: (index: number) => void;
}

interface ListAction {
  readonly label: string;
  readonly icon: IconName;
  readonly edit: (written: WrittenPack) => WrittenPack;
  /** The board to show afterwards. */
  readonly shows: number;
  readonly idle?: boolean;
}

/** The list's boards are those from `first` up to `end`. */
function actionsOn(list: ListName, index: number, first: number, end: number): ListAction[] {
  const kind = BOARD_KINDS[list];
  const [earlier, later] = [index - 1, index + 1];
  const isInList = index >= first && index < end;
  const added = isInList && list === 'proofs' ? later : end;
  const add: ListAction = {
    label: `Add a ${kind}`,
    icon: 'plus',
    edit: (written) => (list === 'maps' ? addMap(written) : addProof(written, added)),
    shows: added,
  };
  if (!isInList) return [add];
  return [
    add,
    {
      label: `Duplicate this ${kind}`,
      icon: 'copy',
      edit: (written) => duplicateBoard(written, index),
      shows: later,
    },
    {
      label: `Move this ${kind} earlier`,
      icon: 'up',
      edit: (written) => moveBoard(written, index, earlier),
      shows: earlier,
      idle: index === first,
    },
    {
      label: `Move this ${kind} later`,
      icon: 'down',
      edit: (written) => moveBoard(written, index, later),
      shows: later,
      idle: later === end,
    },
    {
      label: `Delete this ${kind}`,
      icon: 'bin',
      edit: (written) => deleteBoard(written, index),
      shows: Math.min(index, end - 2),
      idle: end === 1,
    },
  ];
}

function Picture({ pack, board }: { pack: Pack; board: Proof }): VNode {
  const proof = useMemo(() => ({ ...board, level: revealed(pack, board.level) }), [pack, board]);
  return <Thumbnail of={{ pack, proof }} />;
}

/** The pack's proofs or its maps, to choose from, add to and rearrange. */
export function BoardList({ list, ...props }: BoardListProps & { list: ListName }): VNode {
  const { draft, pack, index, warnings, onChoose } = props;
  const reportRefusal = useReportRefusal();
  const rows = useRef<HTMLOListElement>(null);
  const boards = pack[list] ?? [];
  const [title, first] = list === 'maps' ? ['Maps', pack.proofs.length] : ['Proofs', 0];
  useLayoutEffect(() => {
    rows.current?.children[index - first]?.scrollIntoView({ block: 'nearest' });
  }, [index]);
  const actions = actionsOn(list, index, first, first + boards.length);
  const warned = new Map(
    warnings.map(({ board, cell }) => [board, cell ? 'A gate never opens' : 'Out of reach']),
  );
  const detailOf = ({ chapter }: Proof, at: number): string =>
    list === 'maps' ? (at === 0 ? 'Play starts here' : '') : [at + 1, chapter].filter(Boolean).join(' · ');
  return (
    <>
      {boards.length > 0 && (
        <>
          <h2 class="eyebrow">{title}</h2>
          <ol class="proof-rows" aria-label={title} ref={rows}>
            {boards.map((board, at) => (
              <li key={board.id}>
                <button
                  type="button"
                  aria-current={first + at === index}
                  onClick={() => onChoose(first + at)}
                >
                  <Picture pack={pack} board={board} />
                  <span>
                    <b>{board.title}</b>
                    <small>{detailOf(board, at)}</small>
                    {warned.has(board.id) && <small class="warned">{warned.get(board.id)}</small>}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
      <div class="proof-actions">
        {actions.map(({ label, icon, edit, shows, idle = false }) => (
          <Button
            key={label}
            label={label}
            idle={idle}
            onPress={() => !idle && reportRefusal(draft.edit(edit)) && onChoose(shows)}
          >
            <Icon name={icon} /> {actions.length === 1 && label}
          </Button>
        ))}
      </div>
    </>
  );
}
