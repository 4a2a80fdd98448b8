import type { Move } from '../../engine/index.ts';
import { setProofField } from '../../pack/edit/fields.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { boardFingerprint } from '../../save/fingerprint.ts';
import type { Draft, Reason } from './draft.ts';

/** A playtest or a replay, of the proof as it was when that began. Neither is saved as progress. */
export interface Trial {
  readonly pack: Pack;
  readonly proof: Proof;
  readonly replay?: { readonly title: string; readonly moves: readonly Move[] };
}

/** Undefined while the source is broken. */
export function trialOf(draft: Draft, index: number, replay?: Trial['replay']): Trial | undefined {
  const pack = draft.pack.peek();
  if (!pack || draft.broken.peek()) return undefined;
  return { pack, proof: pack.proofs[Math.min(index, pack.proofs.length - 1)], replay };
}

/** Stores moves in the proof that they were played on, wherever that is now. */
export function storeSolution(draft: Draft, played: Proof, moves: readonly Move[]): Reason {
  const isPlayed = (proof: Proof): boolean =>
    proof.id === played.id && boardFingerprint(proof) === boardFingerprint(played);
  const index = draft.pack.peek()?.proofs.findIndex(isPlayed) ?? -1;
  if (index < 0) return 'Another tab has changed this board, so these moves were not stored.';
  return draft.edit((written) => setProofField(written, index, 'solution', [...moves]));
}
