import type { Heading, Level, Piece } from '../engine/index.ts';
import { WORDS, wordInfo } from '../engine/words/vocabulary.ts';
import { MAX_BOARD_PIECES, MAX_BOARD_SIDE, MAX_PROBLEMS } from './limits.ts';
import { nounsWithGlyph, paletteNouns } from './palette.ts';
import type { Palette } from './types.ts';
import { suggestion } from './wording.ts';
import { count, quote } from '../text/index.ts';

/** One string, or an array of rows. */
export type BoardText = string | readonly string[];

/** A place in a board's text: which of its strings (0 for a single one), and how far into it. */
export interface BoardPlace {
  readonly part: number;
  readonly offset: number;
}

export interface BoardToken extends BoardPlace {
  readonly text: string;
}

/** What a board names and the palette does not have. */
export type Lack = 'glyph' | 'noun';

interface Refusal {
  readonly message: string;
  readonly lacks?: Lack;
}

export interface BoardFault extends BoardPlace, Refusal {
  readonly cell?: { readonly x: number; readonly y: number };
}

/** `level` is null exactly when there are faults. */
export interface ParsedBoard {
  readonly level: Level | null;
  readonly faults: readonly BoardFault[];
}

type Kind = Pick<Piece, 'name' | 'type'>;
type Unplaced = Omit<Piece, 'x' | 'y'>;

const HEADINGS: readonly Heading[] = ['right', 'down', 'left', 'up'];

/** Splits a board into rows of cells, each with its place in the text. */
export function boardCells(board: BoardText): BoardToken[][] {
  const parts = typeof board === 'string' ? [board] : board;
  return parts.flatMap((text, part) =>
    Array.from(text.matchAll(/[^\r\n]+/g), (line) =>
      Array.from(line[0].matchAll(/\S+/g), (cell) => ({
        text: cell[0],
        part,
        offset: line.index + cell.index,
      })),
    ).filter((row) => row.length > 0),
  );
}

/** Reports the rows whose length differs from the commonest one. */
export function raggedRows(lengths: readonly number[]): { row: number; message: string }[] {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [usual] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  return lengths.flatMap((length, row) => {
    return length === usual
      ? []
      : [{ row, message: `row ${row + 1} has ${count(length, 'cell')}, the others ${usual}` }];
  });
}

/** Says what is wrong with a board of this size, if anything is. */
export function sizeFault(width: number, height: number): string | undefined {
  if (width <= 0 || height <= 0) return 'the board has no cells';
  if (width <= MAX_BOARD_SIDE && height <= MAX_BOARD_SIDE) return undefined;
  return `the board is ${width} by ${height}, and may be at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE}`;
}

function crowdFault(rows: readonly BoardToken[][]): string | undefined {
  let pieces = 0;
  for (const { text } of rows.flat()) {
    if (text !== '.') pieces += text.split('+', MAX_BOARD_PIECES + 1).length;
    if (pieces > MAX_BOARD_PIECES) return `the board has more than ${count(MAX_BOARD_PIECES, 'piece')}`;
  }
  return undefined;
}

function raggedFaults(rows: readonly BoardToken[][]): BoardFault[] {
  return raggedRows(rows.map((row) => row.length)).map(({ row, message }) => ({
    part: rows[row][0].part,
    offset: rows[row][0].offset,
    message,
  }));
}

/** Habits from other notations. Each would otherwise show as rows of the wrong length and unknown names. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/\/[/*]/, 'a board cannot hold a comment: move it outside the quotes'],
  [/^#+$|^#\p{L}/u, '# starts no comment in a board, and is no wall: write wall for a wall'],
  [/,/, 'cells are parted by spaces, not by commas'],
  [/;/, 'cells are parted by spaces and rows by line breaks, not by semicolons'],
  [/\|/, 'cells are parted by spaces, not by bars'],
  [/^\.\.+$/, 'cells are parted by spaces: write . . for two empty ones'],
];

function habitFault(rows: readonly BoardToken[][], palette: Palette): BoardFault | undefined {
  for (const row of rows) {
    for (const { text, part, offset } of row) {
      const [pattern, message] = HABITS.find(([habit]) => habit.test(text)) ?? [];
      if (!pattern || !message) continue;
      // A palette may have any of these signs as a glyph.
      if (text.split(/[+:]/).some((name) => nounsWithGlyph(name, palette).length > 0)) continue;
      return { part, offset: offset + text.search(pattern), message };
    }
  }
  return undefined;
}

/** The piece that a glyph or a name stands for, or a message saying why there is none. */
function readName(text: string, palette: Palette, written: ReadonlySet<string>): Kind | Refusal {
  const letters = /^\[(.+)\]$/.exec(text)?.[1];
  if (letters !== undefined) {
    return /^[\p{L}\p{N}]{1,2}$/u.test(letters)
      ? { name: letters.toUpperCase(), type: 'letter' }
      : {
          message: `${quote(text)} is not a letter tile: write one or two letters between the brackets, as in [A]`,
        };
  }

  const name = text.toUpperCase();
  const lower = text.toLowerCase();
  const isNoun = Object.hasOwn(palette, name);
  if (isNoun || wordInfo(name)) {
    if (text === name) return { name, type: 'word' };
    if (!isNoun) return { message: `${name} is a word and has no object: write it in capitals` };
    if (text === lower) return { name, type: 'object' };
    return { message: `${quote(text)} mixes cases: write ${name} for the word or ${lower} for the object` };
  }

  const sharing = nounsWithGlyph(text, palette);
  const meant = sharing.length > 1 ? sharing.filter((noun) => written.has(noun)) : sharing;
  if (meant.length === 1) return { name: meant[0], type: 'object' };
  if (sharing.length > 1) {
    const choices = (meant.length > 0 ? meant : sharing).map((noun) => noun.toLowerCase());
    return { message: `${text} is the glyph of more than one noun: write ${choices.join(' or ')}` };
  }

  if (name === lower)
    return { lacks: 'glyph', message: `no noun in the palette has the glyph ${quote(text)}` };
  const nouns = Object.keys(palette);
  const advice = ': a new noun needs an entry in the palette';
  if (text === lower) {
    const objects = nouns.map((noun) => noun.toLowerCase());
    return { lacks: 'noun', message: `unknown object ${quote(text)}${suggestion(text, objects) || advice}` };
  }
  const words = [...nouns, ...WORDS.map((word) => word.name)];
  return { lacks: 'noun', message: `unknown word ${quote(text)}${suggestion(name, words) || advice}` };
}

function readPiece(text: string, palette: Palette, written: ReadonlySet<string>): Unplaced | Refusal {
  const [name, ...suffixes] = text.split(':');
  if (name === '' || name === '.')
    return { message: 'a piece is missing: write a stack as tile+rock, a heading as rock:up' };
  const kind = readName(name, palette, written);
  if ('message' in kind) return kind;
  const given = suffixes.length === 0 ? 'right' : suffixes.join(':');
  const heading = HEADINGS.find((known) => known === given.toLowerCase());
  return heading
    ? { ...kind, heading }
    : { message: `${quote(given)} is not a heading: use up, down, left or right` };
}

/** Reads the board notation. A mistake that is repeated is reported once, where it first stands. */
export function parseBoard(board: BoardText, palette: Palette): ParsedBoard {
  const rows = boardCells(board);
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const size = sizeFault(widest, rows.length) ?? crowdFault(rows);
  if (size !== undefined) return { level: null, faults: [{ part: 0, offset: 0, message: size }] };

  const faults = raggedFaults(rows);
  const refusal = (): ParsedBoard => {
    const habit = habitFault(rows, palette);
    return { level: null, faults: habit ? [habit] : faults };
  };
  const lacking = new Set<string>();
  const written = new Set(rows.flatMap((row) => row.flatMap((cell) => cell.text.split(/[+:]/))));
  const known = new Map<string, Unplaced | Refusal>();
  const pieces: Piece[] = [];

  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries()) {
      if (cell.text === '.') continue;
      let offset = cell.offset;
      for (const text of cell.text.split('+')) {
        if (faults.length >= MAX_PROBLEMS) return refusal();
        let piece = known.get(text);
        if (piece === undefined) {
          piece = readPiece(text.normalize(), palette, written);
          known.set(text, piece);
          // A noun that the palette lacks is one mistake, as a word, as an object and with any heading.
          const name = text.split(':')[0].toUpperCase();
          if ('message' in piece && !lacking.has(name)) {
            faults.push({ part: cell.part, offset, cell: { x, y }, ...piece });
            if (piece.lacks) lacking.add(name);
          }
        }
        if (!('message' in piece)) {
          pieces.push({ name: piece.name, type: piece.type, heading: piece.heading, x, y });
        }
        offset += text.length + 1;
      }
    }
  }

  if (faults.length > 0) return refusal();
  return {
    level: { width: rows[0].length, height: rows.length, pieces, nouns: paletteNouns(palette) },
    faults,
  };
}
