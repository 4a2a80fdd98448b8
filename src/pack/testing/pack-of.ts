import { parseBoard } from '../board.ts';
import { overlayPalette } from '../palette.ts';
import type { Pack, PaletteEntry } from '../types.ts';

/** A pack `test` with the one proof `proof`. Palette entries are written as in a pack's file. */
export function packOf(board: string, entries: Record<string, string | PaletteEntry> = {}): Pack {
  const palette = overlayPalette(entries);
  const { level, faults } = parseBoard(board, { palette });
  if (level === null) throw new Error(faults.map((fault) => fault.message).join('\n'));
  return { id: 'test', title: 'Test', palette, proofs: [{ id: 'proof', title: 'Proof', hints: [], level }] };
}
