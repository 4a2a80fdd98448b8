import { fingerprint } from '../pack/ids.ts';
import type { Proof } from '../pack/types.ts';

export { fingerprint };

const known = new WeakMap<Proof, string>();

/** Of what a proof starts with. Titles, hints and glyphs are no part of it. */
export function boardFingerprint(proof: Proof): string {
  if (!known.has(proof)) {
    const { width, height, pieces } = proof.level;
    const sorted = pieces
      .toSorted((a, b) => a.y - b.y || a.x - b.x)
      .map(({ x, y, type, name, heading }) => [x, y, type, name, heading]);
    known.set(proof, fingerprint([width, height, sorted]));
  }
  return known.get(proof)!;
}
