import { parseBoard } from '../board.ts';
import { checkWords } from '../check-words.ts';
import { Checker } from '../checker.ts';
import { overlayPalette } from '../overlay-palette.ts';
import type { PackDefinition } from '../schema.ts';
import type { Pack, PaletteEntry } from '../types.ts';

/** A pack `test` with the one proof `proof`. Palette entries and words are written as in a pack's file. */
export function packOf(
  board: string,
  entries: Record<string, string | PaletteEntry> = {},
  own?: PackDefinition['words'],
): Pack {
  const palette = overlayPalette(entries);
  const checker = new Checker();
  const { words } = checkWords({ words: own }, palette, checker);
  const vocabulary = { palette, ...(words && { words }) };
  const { level, faults } = parseBoard(board, vocabulary);
  const messages = [...checker.faults, ...faults].map(({ message }) => message);
  if (level === null || messages.length > 0) throw new Error(messages.join('\n'));
  return {
    id: 'test',
    title: 'Test',
    ...vocabulary,
    proofs: [{ id: 'proof', title: 'Proof', hints: [], level }],
  };
}
