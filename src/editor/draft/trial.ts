import type { Move, Need } from '../../engine/index.ts';
import { boardAt } from '../../pack/edit/board-index.ts';
import { setBoardField } from '../../pack/edit/fields.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { everyBoard } from '../../pack/world/ways.ts';
import { asFirstFound } from '../../pack/world/world.ts';
import { boardFingerprint } from '../../save/fingerprint.ts';
import type { Draft, Reason } from './draft.ts';

/** A playtest or a replay, of the proof as it was when that began. Neither is saved as progress. */
export interface Trial {
  readonly pack: Pack;
  /** It may be a map. It stands as a new player finds it. */
  readonly proof: Proof;
  readonly replay?: { readonly title: string; readonly moves: readonly Move[] };
}

/** Undefined while the source is broken. */
export function trialOf(draft: Draft, index: number, replay?: Trial['replay']): Trial | undefined {
  const pack = draft.pack.peek();
  if (!pack || draft.broken.peek()) return undefined;
  const { id } = boardAt(pack, Math.min(index, everyBoard(pack).length - 1));
  return { pack, proof: asFirstFound(pack, id)!, replay };
}

/** The index of the proof as it was seen, wherever that is now, or -1. */
function indexOf(draft: Draft, seen: Proof): number {
  const isSeen = (proof: Proof): boolean =>
    proof.id === seen.id && boardFingerprint(proof) === boardFingerprint(seen);
  return everyBoard(draft.pack.peek()!).findIndex(isSeen);
}

/** Stores moves in the proof that they were played on. */
export function storeSolution(draft: Draft, played: Proof, moves: readonly Move[]): Reason {
  const index = indexOf(draft, played);
  if (index < 0) return 'Another tab has changed this board, so these moves were not stored.';
  return draft.edit((written) => setBoardField(written, index, 'solution', [...moves]));
}

export function addNeed(draft: Draft, proof: Proof, need: Need): Reason {
  const index = indexOf(draft, proof);
  if (index < 0) return 'Another tab has changed this board, so the need was not added.';
  return draft.edit((written) => setBoardField(written, index, 'needs', [...(proof.needs ?? []), need]));
}
