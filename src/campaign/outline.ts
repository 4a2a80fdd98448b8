import type { Pack, Proof } from '../pack/types.ts';
import { everyBoard } from '../pack/world/ways.ts';
import { boardFingerprint } from '../save/fingerprint.ts';

export interface ProofOutline {
  readonly id: string;
  /** The fingerprint of its board. */
  readonly board: string;
}

/** A pack without its boards. It is all that progress needs, so no count waits for a pack to load. */
export interface PackOutline extends Omit<Pack, 'palette' | 'ending' | 'secondEnding' | 'proofs' | 'maps'> {
  readonly hasEnding: boolean;
  readonly proofs: readonly ProofOutline[];
  readonly maps?: readonly ProofOutline[];
}

export interface PlayedPack {
  readonly outline: PackOutline;
  /** Part of the progress key, so that a mod never shares a bundled pack's wins. */
  readonly origin: 'bundled' | 'mod';
  /** Its name in progress keys: see `save/pack-names.ts`. */
  readonly name: string;
}

function outlineOfBoard(proof: Proof): ProofOutline {
  return {
    id: proof.id,
    // Only the proofs that were played are ever asked.
    get board() {
      return boardFingerprint(proof);
    },
  };
}

export function outlineOf(pack: Pack): PackOutline {
  const { palette: _palette, ending, secondEnding: _second, proofs, maps, ...about } = pack;
  return {
    ...about,
    hasEnding: ending !== undefined,
    proofs: proofs.map(outlineOfBoard),
    ...(maps && { maps: maps.map(outlineOfBoard) }),
  };
}

/** For an id that the pack has. */
export function boardOf({ outline }: PlayedPack, id: string): ProofOutline {
  return everyBoard(outline).find((board) => board.id === id)!;
}

export function isMap({ outline }: PlayedPack, id: string): boolean {
  return outline.maps?.some((map) => map.id === id) ?? false;
}

/** From 0, or -1 if the pack has no such proof. */
export function indexOfProof({ outline }: PlayedPack, id: string): number {
  return outline.proofs.findIndex((proof) => proof.id === id);
}

/** The id of the next proof in the pack's order, unless this is the last. */
export function proofAfter(played: PlayedPack, id: string): string | undefined {
  return played.outline.proofs.at(indexOfProof(played, id) + 1)?.id;
}
