import type { Proof } from '../pack/types.ts';

/** The best win of one proof, as it is stored. */
export interface Win {
  readonly format: 1;
  /** One letter a move. */
  readonly moves: string;
  /** The fingerprint of the board that it was won on. */
  readonly board: string;
}

/** A 32-bit FNV-1a hash of what a proof starts with. Titles, hints and glyphs are no part of it. */
export function boardFingerprint({ level }: Proof): string {
  const pieces = level.pieces
    .toSorted((a, b) => a.y - b.y || a.x - b.x)
    .map(({ x, y, type, name, heading }) => [x, y, type, name, heading]);
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify([level.width, level.height, pieces]))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function makeWin(proof: Proof, moves: readonly string[]): Win {
  return { format: 1, moves: moves.join(''), board: boardFingerprint(proof) };
}

/** Null for a record that is damaged or from a later release. */
export function parseWin(record: unknown): Win | null {
  const { format, moves, board } = (record ?? {}) as Record<string, unknown>;
  if (format !== 1 || typeof moves !== 'string' || typeof board !== 'string') return null;
  return /^[UDLRW]*$/.test(moves) ? { format, moves, board } : null;
}

/** The shorter win. Moves on different boards cannot be compared, so then it is the later one. */
export function betterWin(earlier: Win | undefined, later: Win): Win {
  return earlier?.board === later.board && earlier.moves.length <= later.moves.length ? earlier : later;
}
