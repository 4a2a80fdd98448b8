import { ACCIDENTALS, lettersOfNote, type Cell, type Level, type Piece } from '../../engine/index.ts';
import { parseBoard } from '../../pack/board.ts';
import { lackOf } from '../../pack/edit/boards.ts';
import { nameOf } from '../../pack/names.ts';
import type { Pack, Vocabulary } from '../../pack/types.ts';
import { hasWord, wordOf } from '../../pack/vocabulary.ts';
import { paint } from './grid.ts';

export interface Written {
  readonly level: Level;
  /** Why the first word that left a gap is not on the board. */
  readonly fault?: string;
}

/** Names are words in any case, and what only a letter tile can be is one. The rest is the board notation. */
function notationOf(typed: string, vocabulary: Vocabulary): string {
  const name = nameOf(typed);
  if (hasWord(vocabulary, name)) return name;
  if (/^[\p{L}\p{N}]$/u.test(typed) || ACCIDENTALS.includes(name)) return `[${name}]`;
  return /^[\p{L}\p{N}]+$/u.test(typed) ? name : typed;
}

/** What to lay in each cell. After PLAY, a note such as C#5 or BFLAT takes a cell for each of its parts. */
function cellsOf(text: string, vocabulary: Vocabulary): string[] {
  let takesNotes = false;
  return (text.match(/\S+/g) ?? []).flatMap((typed) => {
    const name = nameOf(typed);
    const word = wordOf(vocabulary, name);
    if (word?.class === 'verb') takesNotes = word.takes === 'notes';
    const note = name.replace(/[#♯]/, 'SHARP').replace('♭', 'FLAT');
    const letters = takesNotes ? lettersOfNote(note) : undefined;
    return letters?.map((letter) => `[${letter}]`) ?? notationOf(typed, vocabulary);
  });
}

/** Lays typed words from a cell on, one to a cell. The board grows to hold them. */
export function write(level: Level, text: string, from: Cell, down: boolean, pack: Pack): Written {
  let fault: string | undefined;
  const pieces = cellsOf(text, pack).flatMap((notation, index): Piece[] => {
    const parsed = parseBoard(notation, pack);
    const lack = parsed.level?.pieces.map((piece) => lackOf(pack, piece)).find(Boolean);
    fault ??= parsed.faults.at(0)?.message ?? lack;
    if (lack) return [];
    const cell = down ? { x: from.x, y: from.y + index } : { x: from.x + index, y: from.y };
    return parsed.level?.pieces.map((piece) => ({ ...piece, ...cell })) ?? [];
  });
  let written = {
    ...level,
    width: Math.max(level.width, (pieces.at(-1)?.x ?? 0) + 1),
    height: Math.max(level.height, (pieces.at(-1)?.y ?? 0) + 1),
  };
  pieces.forEach((piece, index) => {
    const stacked = index > 0 && pieces[index - 1].x === piece.x && pieces[index - 1].y === piece.y;
    written = paint(written, [piece], piece, pack.palette, stacked);
  });
  return { level: written, fault };
}
