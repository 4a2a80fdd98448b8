import { fingerprint } from '../pack/ids.ts';
import type { Proof } from '../pack/types.ts';
import { wordsInUse } from '../pack/words-in-use.ts';

export { fingerprint };

type Board = Pick<Proof, 'level' | 'written'>;

const known = new WeakMap<Board, string>();

/** Of what a proof starts with, and the rules of the pack's words that it uses. Titles, hints, glyphs and meanings are no part of it. */
export function boardFingerprint(proof: Board): string {
  if (!known.has(proof)) {
    const { width, height, pieces, spells } = proof.written ?? proof.level;
    const sorted = pieces
      .toSorted((a, b) => a.y - b.y || a.x - b.x)
      .map(({ x, y, type, name, heading, icon, path }) => [
        x,
        y,
        type,
        name,
        heading,
        ...(icon ? [icon.to, icon.state] : path ? [path] : []),
      ]);
    const definitions = Object.entries(wordsInUse(proof.level))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([word, { rules }]) => [word, rules]);
    known.set(proof, fingerprint([width, height, sorted, ...definitions, ...(spells ? [spells] : [])]));
  }
  return known.get(proof)!;
}
