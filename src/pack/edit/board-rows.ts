import stringWidth from 'string-width';
import type { Level, Piece } from '../../engine/index.ts';
import { boardCells, parseBoard, sizeFault, type BoardText, type BoardToken } from '../board.ts';
import { MAX_BOARD_PIECES } from '../limits.ts';
import { nounsWithGlyph } from '../glyphs.ts';
import { partsOf, withMarks } from '../roles.ts';
import type { Vocabulary } from '../types.ts';
import { count } from '../../text/index.ts';
import { glossaryOf } from '../vocabulary.ts';
import { Refusal } from './written-pack.ts';

/** From the start of one column to the start of the next, in a new board. */
const USUAL_PITCH = 6;
const WIDEST_KEPT_PITCH = 8;

function remembered<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as T;
  };
}

/** The level as reading its board would give it. It throws a `Refusal` for one that no board can hold. */
export function tidyLevel({ width, height, pieces, spells }: Level, vocabulary: Vocabulary): Level {
  const fault = sizeFault(width, height);
  if (fault !== undefined) throw new Refusal(fault.message);
  if (pieces.length > MAX_BOARD_PIECES)
    throw new Refusal(`a board holds at most ${count(MAX_BOARD_PIECES, 'piece')}`);
  if (!pieces.every(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)) {
    throw new Refusal('a piece lies outside the board');
  }
  const sorted = pieces.map(({ name, type, heading, x, y, icon, path }): Piece =>
    (icon ?? path)
      ? { name, type, heading, ...(icon ? { icon } : { path }), x, y }
      : { name, type, heading, x, y },
  );
  sorted.sort((a, b) => a.y - b.y || a.x - b.x);
  return { width, height, pieces: sorted, ...glossaryOf(vocabulary), ...(spells && { spells }) };
}

function kindOf(piece: Piece): string {
  return withMarks(`${piece.type} ${piece.name}`, piece);
}

/** Chooses how to write each piece: as it was written, if that still means the same, and else by name. */
function speller(
  level: Level,
  vocabulary: Vocabulary,
  old: readonly BoardToken[][],
): (piece: Piece, was?: string) => string {
  const words = new Set(level.pieces.filter(({ type }) => type === 'word').map(({ name }) => name));
  // A shared glyph takes its meaning from the words on the board, so it is read beside them.
  const read = remembered((text): Piece | undefined => {
    if (text !== text.normalize() || text.includes('+')) return undefined;
    const beside = nounsWithGlyph(partsOf(text).name, vocabulary.palette).filter((noun) => words.has(noun));
    const first = parseBoard([text, ...beside].join(' '), vocabulary).level?.pieces[0];
    return first?.x === 0 ? first : undefined;
  });
  const means = (text: string, piece: Piece): boolean => {
    const found = read(text);
    return found !== undefined && kindOf(found) === kindOf(piece);
  };
  const cells = new Set<string>();
  for (const row of old) for (const { text } of row) cells.add(text);
  const habits = new Set([...cells].flatMap((cell) => cell.split('+').map((text) => partsOf(text).name)));

  const chosen = new Map<string, string>();
  const choose = (piece: Piece): string => {
    const { name, type } = piece;
    const glyph = vocabulary.palette[name]?.glyph ?? name;
    const habit = [...habits].filter((text) => read(text)?.name === name);
    const names = { word: [name], letter: [`[${name}]`], object: [...habit, name.toLowerCase(), glyph] }[
      type
    ];
    const text = names.map((written) => withMarks(written, piece)).find((written) => means(written, piece));
    if (text === undefined) throw new Refusal(`this pack has no ${type} ${name}`);
    return text;
  };
  return (piece, was) => {
    if (was !== undefined && means(was, piece)) return was;
    const kind = kindOf(piece);
    const text = chosen.get(kind) ?? choose(piece);
    chosen.set(kind, text);
    return text;
  };
}

/** A tidy level's rows, aligned in columns. They keep the spelling and spacing of the board that they replace. */
export function boardRows(level: Level, vocabulary: Vocabulary, replaced: BoardText = []): string[] {
  const old = boardCells(replaced);
  const spell = speller(level, vocabulary, old);
  const stackOf = remembered((text) => text.split('+'));
  const grid = Array.from({ length: level.height }, () => Array<string>(level.width).fill('.'));
  let depth = 0;
  for (const piece of level.pieces) {
    const { x, y } = piece;
    const below = grid[y][x];
    depth = below === '.' ? 0 : depth + 1;
    const text = spell(piece, stackOf(old[y]?.[x]?.text ?? '')[depth]);
    grid[y][x] = depth === 0 ? text : `${below}+${text}`;
  }

  const widthOf = remembered(stringWidth);
  const [first = []] = old;
  const spacings = first.slice(1).map((next, x) => {
    const { text, offset } = first[x];
    const pitch = next.offset - offset - text.length + widthOf(text);
    return { pitch, gap: pitch - Math.max(...old.map((row) => widthOf(row[x]?.text ?? ''))) };
  });
  const gap = Math.max(1, Math.min(2, ...spacings.map((spacing) => spacing.gap)));
  const least =
    spacings.length > 0 ? Math.min(WIDEST_KEPT_PITCH, ...spacings.map(({ pitch }) => pitch)) : USUAL_PITCH;
  return alignedRows(grid, least, gap);
}

/** Each column is at least `least` wide, and has a `gap` after its widest cell. */
export function alignedRows(grid: readonly (readonly string[])[], least: number, gap: number): string[] {
  const widthOf = remembered((text) => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text)));
  const pitches = grid[0].map((_, x) => Math.max(least, ...grid.map((row) => widthOf(row[x]) + gap)));
  return grid.map((row) =>
    row
      .map((text, x) => text + ' '.repeat(pitches[x] - widthOf(text)))
      .join('')
      .trimEnd(),
  );
}
