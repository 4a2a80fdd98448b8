import type { Proof } from '../pack/types.ts';

/** A 32-bit FNV-1a hash of a value's JSON. It tells accidents apart, and is no defence against forgery. */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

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
