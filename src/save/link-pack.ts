import { formatMoves } from '../pack/moves.ts';
import { BUILT_IN_PALETTE } from '../pack/palette.ts';
import type { Pack, Palette, Proof } from '../pack/types.ts';
import { paletteInUse } from './palette-in-use.ts';

type Level = Proof['level'];
type Piece = Level['pieces'][number];

function pieceText({ name, type, heading }: Piece, palette: Palette): string {
  const lower = name.toLowerCase();
  // A few capitals, such as İ, do not come back from lower case.
  const object = lower.toUpperCase() === name ? lower : palette[name]?.glyph;
  const text = { object, word: name, letter: `[${name}]` }[type];
  return heading === 'right' ? text : `${text}:${heading}`;
}

function boardText({ width, height, pieces }: Level, palette: Palette): string {
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, (): string[] => []));
  for (const piece of pieces) rows[piece.y][piece.x].push(pieceText(piece, palette));
  return rows.map((row) => row.map((stack) => stack.join('+') || '.').join(' ')).join('\n');
}

/** A pack of this one proof, as a `.json` pack would hold it. */
export function packOfOne(pack: Pack, proof: Proof): object {
  const { id, title, intro, hints, level, solution } = proof;
  const entries = Object.entries(paletteInUse(pack.palette, [proof])).filter(
    ([noun, entry]) => JSON.stringify(entry) !== JSON.stringify(BUILT_IN_PALETTE[noun]),
  );
  const board = boardText(level, pack.palette);
  return {
    id: pack.id,
    title: pack.title,
    author: pack.author,
    palette: Object.fromEntries(entries),
    proofs: [{ id, title, intro, hints, board, solution: solution && formatMoves(solution) }],
  };
}
