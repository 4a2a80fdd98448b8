import type { Pack } from '../pack/types.ts';
import { boardFingerprint } from '../save/fingerprint.ts';

export interface ProofOutline {
  readonly id: string;
  /** The fingerprint of its board. */
  readonly board: string;
}

/** A pack without its boards. It is all that progress needs, so no count waits for a pack to load. */
export interface PackOutline extends Omit<Pack, 'palette' | 'proofs'> {
  readonly proofs: readonly ProofOutline[];
}

export interface PlayedPack {
  readonly outline: PackOutline;
  /** Part of the progress key, so that a mod never shares a bundled pack's wins. */
  readonly origin: 'bundled' | 'mod';
  /** Its name in progress keys: see `save/pack-names.ts`. */
  readonly name: string;
}

export function outlineOf(pack: Pack): PackOutline {
  const { palette: _, proofs, ...about } = pack;
  return {
    ...about,
    proofs: proofs.map((proof) => ({
      id: proof.id,
      // Only the proofs that were played are ever asked.
      get board() {
        return boardFingerprint(proof);
      },
    })),
  };
}

/** From 0, or -1 if the pack has no such proof. */
export function indexOfProof({ outline }: PlayedPack, id: string): number {
  return outline.proofs.findIndex((proof) => proof.id === id);
}

/** The id of the next proof in the pack's order, unless this is the last. */
export function proofAfter(played: PlayedPack, id: string): string | undefined {
  return played.outline.proofs.at(indexOfProof(played, id) + 1)?.id;
}
