import { boardRows } from '../pack/edit/board-rows.ts';
import { wordsData } from '../pack/edit/word-data.ts';
import { formatMoves } from '../pack/moves.ts';
import { BUILT_IN_PALETTE } from '../pack/palette.ts';
import type { Pack, Proof } from '../pack/types.ts';
import { vocabularyFor } from './palette-in-use.ts';

/** A pack of this one proof, as a `.json` pack would hold it. */
export function packOfOne(pack: Pack, proof: Proof): object {
  const { id, title, intro, hints, level, solution } = proof;
  const { palette, words } = vocabularyFor(pack, proof);
  const entries = Object.entries(palette).filter(
    ([noun, entry]) => JSON.stringify(entry) !== JSON.stringify(BUILT_IN_PALETTE[noun]),
  );
  const board = boardRows(level, pack).join('\n').replace(/ +/g, ' ');
  return {
    id: pack.id,
    title: pack.title,
    author: pack.author,
    palette: Object.fromEntries(entries),
    words: wordsData(words),
    proofs: [{ id, title, intro, hints, board, solution: solution && formatMoves(solution) }],
  };
}
