import type { FieldPlace } from '../../pack/edit/field-text.ts';
import { sameData } from '../../pack/edit/written-pack.ts';
import type { Pack } from '../../pack/types.ts';
import { everyBoard } from '../../pack/world/ways.ts';
import { sameBoard } from '../painting/grid.ts';
import type { DraftState } from './draft-state.ts';

/** `Proof` holds the fields of a map too. */
export type Panel = 'Board' | 'Proof' | 'Pack' | 'Nouns' | 'Words' | 'Source';

/** What to put on show. */
export interface Part {
  readonly panel: Panel;
  readonly board?: number;
}

export function partWith({ board }: FieldPlace): Part {
  return { panel: board === undefined ? 'Pack' : 'Proof', board };
}

function idsOf(pack: Pack): string[] {
  return everyBoard(pack).map(({ id }) => id);
}

function changeInList(had: string[], has: string[], shown: number): Part {
  const added = has.findIndex((id) => !had.includes(id));
  const removed = had.findIndex((id) => !has.includes(id));
  if (added >= 0) return { panel: had.length === has.length ? 'Proof' : 'Pack', board: added };
  return { panel: 'Pack', board: removed >= 0 ? Math.max(0, removed - 1) : has.indexOf(had[shown]) };
}

function changeInPack(before: Pack, after: Pack, shown: number): Part | undefined {
  const [had, has] = [idsOf(before), idsOf(after)];
  if (!sameData(had, has)) return changeInList(had, has, shown);
  if (!sameData(before.palette, after.palette)) return { panel: 'Nouns' };
  if (!sameData(before.words, after.words)) return { panel: 'Words' };
  const [olds, boards] = [everyBoard(before), everyBoard(after)];
  for (const board of [shown, ...boards.keys()]) {
    const [old, now] = [olds[board], boards[board]];
    if (old === now) continue;
    if (!sameBoard(old.level, now.level)) return { panel: 'Board', board };
    if (!sameData({ ...old, level: null }, { ...now, level: null })) return { panel: 'Proof', board };
  }
  const lists = { proofs: null, maps: null };
  return sameData({ ...before, ...lists }, { ...after, ...lists }) ? undefined : { panel: 'Pack' };
}

/** Where a step of undo or redo can be seen. `shown` is the index of the board that was on show. */
export function changedPart(before: DraftState, after: DraftState, shown: number): Part {
  const part = before.pack && after.pack && changeInPack(before.pack, after.pack, shown);
  if (part) return part;
  const onlyIn = (one: DraftState, other: DraftState): FieldPlace | undefined =>
    one.refused.find((text) => !other.refused.some((each) => sameData(each, text)))?.place;
  const place = onlyIn(after, before) ?? onlyIn(before, after);
  return place ? partWith(place) : { panel: 'Source' };
}
