import type { FieldPlace } from '../../pack/edit/field-text.ts';
import { sameData } from '../../pack/edit/written-pack.ts';
import type { Pack } from '../../pack/types.ts';
import { sameBoard } from '../painting/grid.ts';
import type { DraftState } from './draft-state.ts';

export type Panel = 'Board' | 'Proof' | 'Pack' | 'Nouns' | 'Words' | 'Source';

/** What to put on show. */
export interface Part {
  readonly panel: Panel;
  readonly proof?: number;
}

export function partWith({ proof }: FieldPlace): Part {
  return { panel: proof === undefined ? 'Pack' : 'Proof', proof };
}

function changeInList(before: Pack, after: Pack, shown: number): Part {
  const ids = ({ proofs }: Pack): string[] => proofs.map(({ id }) => id);
  const [had, has] = [ids(before), ids(after)];
  const added = has.findIndex((id) => !had.includes(id));
  const removed = had.findIndex((id) => !has.includes(id));
  if (added >= 0) return { panel: had.length === has.length ? 'Proof' : 'Pack', proof: added };
  return { panel: 'Pack', proof: removed >= 0 ? Math.max(0, removed - 1) : has.indexOf(had[shown]) };
}

function changeInPack(before: Pack, after: Pack, shown: number): Part | undefined {
  const { proofs } = after;
  if (proofs.length !== before.proofs.length || proofs.some(({ id }, at) => id !== before.proofs[at].id)) {
    return changeInList(before, after, shown);
  }
  if (!sameData(before.palette, after.palette)) return { panel: 'Nouns' };
  if (!sameData(before.words, after.words)) return { panel: 'Words' };
  for (const proof of [shown, ...proofs.keys()]) {
    const [old, now] = [before.proofs[proof], proofs[proof]];
    if (old === now) continue;
    if (!sameBoard(old.level, now.level)) return { panel: 'Board', proof };
    if (!sameData({ ...old, level: null }, { ...now, level: null })) return { panel: 'Proof', proof };
  }
  return sameData({ ...before, proofs: null }, { ...after, proofs: null }) ? undefined : { panel: 'Pack' };
}

/** Where a step of undo or redo can be seen. `shown` is the index of the proof that was on show. */
export function changedPart(before: DraftState, after: DraftState, shown: number): Part {
  const part = before.pack && after.pack && changeInPack(before.pack, after.pack, shown);
  if (part) return part;
  const onlyIn = (one: DraftState, other: DraftState): FieldPlace | undefined =>
    one.refused.find((text) => !other.refused.some((each) => sameData(each, text)))?.place;
  const place = onlyIn(after, before) ?? onlyIn(before, after);
  return place ? partWith(place) : { panel: 'Source' };
}
