import type { Level, Piece } from '../engine/index.ts';
import { MAX_BOARD_PIECES, MAX_BOARD_SIDE, MAX_NOUN_LENGTH, MAX_PROBLEMS } from './limits.ts';
import { complaint, type Complaint, type PlainCode } from './messages.ts';
import { nearest } from './nearest.ts';
import { nounsWithGlyph } from './glyphs.ts';
import { partsOf, readMarks } from './roles.ts';
import type { Palette, Vocabulary } from './types.ts';
import { glossaryOf, hasWord, wordNames } from './vocabulary.ts';

/** One string, or an array of rows. */
export type BoardText = string | readonly string[];

/** A place in a board's text: which of its strings (0 for a single one), and how far into it. */
interface BoardPlace {
  readonly part: number;
  readonly offset: number;
}

export interface BoardToken extends BoardPlace {
  readonly text: string;
}

/** What a board names and the palette does not have. */
export type Lack = 'glyph' | 'noun';

interface Refusal extends Complaint {
  readonly lacks?: Lack;
}

interface BoardFault extends BoardPlace, Refusal {
  readonly cell?: { readonly x: number; readonly y: number };
}

/** `level` is null exactly when there are faults. */
export interface ParsedBoard {
  readonly level: Level | null;
  readonly faults: readonly BoardFault[];
}

type Kind = Pick<Piece, 'name' | 'type'>;
type Unplaced = Omit<Piece, 'x' | 'y'>;
/** Whether a word stands anywhere on the board. */
type IsWritten = (word: string) => boolean;

function cellsOf(line: string, part: number, start: number): BoardToken[] {
  let end = 0;
  // Far quicker than `matchAll`, which makes an array for each cell.
  return (line.match(/\S+/g) ?? []).map((text) => {
    const at = line.indexOf(text, end);
    end = at + text.length;
    return { text, part, offset: start + at };
  });
}

/** Splits a board into rows of cells, each with its place in the text. */
export function boardCells(board: BoardText): BoardToken[][] {
  const parts = typeof board === 'string' ? [board] : board;
  return parts
    .flatMap((text, part) =>
      Array.from(text.matchAll(/[^\r\n]+/g), (line) => cellsOf(line[0], part, line.index)),
    )
    .filter((row) => row.length > 0);
}

/** The pieces of a cell as they are written, and no more of them than show that a board is too full. */
function stackOf(cell: string): string[] {
  if (cell === '.') return [];
  return cell.includes('+') ? cell.split('+', MAX_BOARD_PIECES + 1) : [cell];
}

/** The rows whose length differs from the commonest one. */
export function raggedRows(lengths: readonly number[]): { row: number; cells: number; usual: number }[] {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [usual] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  return lengths.flatMap((cells, row) => (cells === usual ? [] : [{ row, cells, usual }]));
}

/** Says what is wrong with a board of this size, if anything is. */
export function sizeFault(width: number, height: number): Complaint | undefined {
  if (width <= 0 || height <= 0) return complaint('board-empty');
  if (width <= MAX_BOARD_SIDE && height <= MAX_BOARD_SIDE) return undefined;
  return complaint('board-too-large', { width, height });
}

function crowdFault(rows: readonly BoardToken[][]): Complaint | undefined {
  let pieces = 0;
  for (const row of rows) {
    for (const { text } of row) {
      pieces += stackOf(text).length;
      if (pieces > MAX_BOARD_PIECES) return complaint('board-too-full');
    }
  }
  return undefined;
}

function raggedFaults(rows: readonly BoardToken[][]): BoardFault[] {
  return raggedRows(rows.map((row) => row.length)).map((ragged) => {
    const [{ part, offset }] = rows[ragged.row];
    return { ...complaint('board-ragged', ragged), part, offset };
  });
}

/** Habits from other notations. Each would otherwise show as rows of the wrong length and unknown names. */
const HABITS: readonly (readonly [RegExp, PlainCode])[] = [
  [/\/[/*]/, 'board-comment'],
  [/^#+$|^#\p{L}/u, 'board-hash'],
  [/,/, 'board-commas'],
  [/;/, 'board-semicolons'],
  [/\|/, 'board-bars'],
  [/^\.\.+$/, 'board-joined-dots'],
];

function habitFault(rows: readonly BoardToken[][], palette: Palette): BoardFault | undefined {
  for (const row of rows) {
    for (const { text, part, offset } of row) {
      const [pattern, code] = HABITS.find(([habit]) => habit.test(text)) ?? [];
      if (!pattern || !code) continue;
      // A palette may have any of these signs as a glyph.
      if (text.split(/[+:]/).some((name) => nounsWithGlyph(name, palette).length > 0)) continue;
      return { ...complaint(code), part, offset: offset + text.search(pattern) };
    }
  }
  return undefined;
}

/** The piece that a glyph or a name stands for, or why there is none. */
function readName(text: string, vocabulary: Vocabulary, isWritten: IsWritten): Kind | Refusal {
  const { palette } = vocabulary;
  const letters = /^\[(.+)\]$/.exec(text)?.[1];
  if (letters !== undefined) {
    return letters.length <= MAX_NOUN_LENGTH && !/[\p{C}[\]]/u.test(letters)
      ? { name: letters.toUpperCase(), type: 'letter' }
      : complaint('bad-letters', { text });
  }

  const name = text.toUpperCase();
  const lower = text.toLowerCase();
  const isNoun = Object.hasOwn(palette, name);
  if (hasWord(vocabulary, name)) {
    if (text === name) return { name, type: 'word' };
    if (!isNoun) return complaint('word-as-object', { word: name });
    if (text === lower) return { name, type: 'object' };
    return complaint('mixed-case', { text });
  }

  const sharing = nounsWithGlyph(text, palette);
  const meant = sharing.length > 1 ? sharing.filter(isWritten) : sharing;
  if (meant.length === 1) return { name: meant[0], type: 'object' };
  if (sharing.length > 1) {
    const objects = (meant.length > 0 ? meant : sharing).map((noun) => noun.toLowerCase());
    return complaint('shared-glyph', { glyph: text, objects });
  }

  if (name === lower) return { ...complaint('unknown-glyph', { text }), lacks: 'glyph' };
  if (text === lower) {
    const objects = Object.keys(palette).map((noun) => noun.toLowerCase());
    return { ...complaint('unknown-object', { text, meant: nearest(text, objects) }), lacks: 'noun' };
  }
  return {
    ...complaint('unknown-word', { text, meant: nearest(name, wordNames(vocabulary)) }),
    lacks: 'noun',
  };
}

function readPiece(text: string, vocabulary: Vocabulary, isWritten: IsWritten): Unplaced | Refusal {
  const parts = partsOf(text);
  if (parts.name === '' || parts.name === '.') return complaint('missing-piece');
  const kind = readName(parts.name, vocabulary, isWritten);
  if ('code' in kind) return kind;
  const marks = readMarks(parts, vocabulary.palette);
  return 'code' in marks ? marks : { ...kind, ...marks };
}

/** Reads the board notation. A mistake that is repeated is reported once, where it first stands. */
export function parseBoard(board: BoardText, vocabulary: Vocabulary): ParsedBoard {
  const rows = boardCells(board);
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const size = sizeFault(widest, rows.length) ?? crowdFault(rows);
  if (size !== undefined) return { level: null, faults: [{ ...size, part: 0, offset: 0 }] };

  const faults = raggedFaults(rows);
  const refusal = (): ParsedBoard => {
    const habit = habitFault(rows, vocabulary.palette);
    return { level: null, faults: habit ? [habit] : faults };
  };
  const lacking = new Set<string>();
  let written: Set<string> | undefined;
  const isWritten: IsWritten = (word) =>
    (written ??= new Set(rows.flat().flatMap(({ text }) => text.split(/[+:]/)))).has(word);
  const known = new Map<string, Unplaced | Refusal>();
  const pieces: Piece[] = [];

  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries()) {
      let offset = cell.offset;
      for (const text of stackOf(cell.text)) {
        if (faults.length >= MAX_PROBLEMS) return refusal();
        let piece = known.get(text);
        if (piece === undefined) {
          piece = readPiece(text.normalize(), vocabulary, isWritten);
          known.set(text, piece);
          // A noun that the palette lacks is one mistake, as a word, as an object and with any heading.
          const name = text.split(':')[0].toUpperCase();
          if ('code' in piece && !lacking.has(name)) {
            faults.push({ part: cell.part, offset, cell: { x, y }, ...piece });
            if (piece.lacks) lacking.add(name);
          }
        }
        if (!('code' in piece)) {
          const { name, type, heading, icon, path } = piece;
          pieces.push((icon ?? path) ? { ...piece, x, y } : { name, type, heading, x, y });
        }
        offset += text.length + 1;
      }
    }
  }

  if (faults.length > 0) return refusal();
  return {
    level: { width: rows[0].length, height: rows.length, pieces, ...glossaryOf(vocabulary) },
    faults,
  };
}
