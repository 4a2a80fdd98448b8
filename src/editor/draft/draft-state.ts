import { withBoards } from '../../pack/edit/board-index.ts';
import { sameData, type WrittenPack } from '../../pack/edit/written-pack.ts';
import type { Pack } from '../../pack/types.ts';
import { everyBoard } from '../../pack/world/ways.ts';
import { carryOver, type RefusedText } from './refused-text.ts';

/** All that undo brings back. */
export interface DraftState {
  readonly source: string;
  readonly pack: Pack | null;
  /** Only when `good` is `pack` what the source loads as. */
  readonly status: 'good' | 'unread' | 'broken';
  readonly refused: readonly RefusedText[];
  /** Differs from one step of undo to the next, and stays when the text is read. */
  readonly step: symbol;
}

/** The state after an edit or a reading has given a text and the pack that it loads as. */
export function following(
  state: DraftState,
  { source, pack }: Pick<WrittenPack, 'source' | 'pack'>,
): DraftState {
  return { ...state, source, pack, status: 'good', refused: carryOver(state.refused, state.pack, pack) };
}

/** Keeps the objects that did not change, so that nothing is drawn or solved again for them. */
export function reuse(old: Pack | null, fresh: Pack): Pack {
  if (old === null) return fresh;
  const keep = <T>(before: T | undefined, now: T): T =>
    before !== undefined && sameData(before, now) ? before : now;
  const known = new Map(everyBoard(old).map((board) => [board.id, board]));
  const kept = withBoards(fresh, (board) => {
    const before = known.get(board.id);
    return keep(before, { ...board, level: keep(before?.level, board.level) });
  });
  const words = keep(old.words, fresh.words);
  return keep(old, {
    ...kept,
    palette: keep(old.palette, fresh.palette),
    ...(words && { words }),
    ...(fresh.labels && { labels: keep(old.labels, fresh.labels) }),
    ...(fresh.places && { places: keep(old.places, fresh.places) }),
  });
}
