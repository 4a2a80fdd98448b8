import type { Cell, Heading, Level, Piece } from '../../engine/index.ts';
import { sizeFault } from '../../pack/board.ts';
import { MAX_BOARD_PIECES } from '../../pack/limits.ts';
import { withMarks } from '../../pack/roles.ts';
import type { Palette } from '../../pack/types.ts';
import type { Area } from '../../scene/types.ts';
import { count } from '../../text/index.ts';
import { contains } from './shapes.ts';

export type PieceKind = Pick<Piece, 'name' | 'type'>;
export type Brush = Omit<Piece, keyof Cell>;
export type Edge = 'left' | 'right' | 'top' | 'bottom';
/** A piece of board, with its own top left as the origin. */
export type Clip = Omit<Level, 'nouns'>;

export const CLOCKWISE: Record<Heading, Heading> = { right: 'down', down: 'left', left: 'up', up: 'right' };

export function sameKind(a: PieceKind, b: PieceKind): boolean {
  return a.name === b.name && a.type === b.type;
}

export function hasMarks({ icon, path }: Pick<Piece, 'icon' | 'path'>): boolean {
  return Boolean(icon ?? path);
}

/** All of a piece but its place. */
export function brushOf({ name, type, heading, icon, path }: Brush): Brush {
  return { name, type, heading, ...(icon && { icon }), ...(path && { path }) };
}

export function wholeOf({ width, height }: Clip): Area {
  return { x: 0, y: 0, width, height };
}

/** Lowest first. */
export function stackAt(level: Level, { x, y }: Cell): Piece[] {
  return level.pieces.filter((piece) => piece.x === x && piece.y === y);
}

/** What each cell holds, row by row, as text that is equal for equal stacks. */
function contentsOf({ width, height, pieces }: Level, withHeadings: boolean): string[] {
  const contents = Array<string>(width * height).fill('');
  for (const { x, y, type, name, heading, icon, path } of pieces) {
    contents[y * width + x] +=
      `${type} ${withMarks(name, { heading: withHeadings ? heading : 'right', icon, path })}+`;
  }
  return contents;
}

export function sameBoard(a: Level, b: Level): boolean {
  if (a.width !== b.width || a.height !== b.height || a.pieces.length !== b.pieces.length) return false;
  return contentsOf(a, true).join() === contentsOf(b, true).join();
}

/** Says which limit a board passes, if it does. */
export function limitFault({ width, height, pieces }: Level): string | undefined {
  if (pieces.length > MAX_BOARD_PIECES) return `the board has more than ${count(MAX_BOARD_PIECES, 'piece')}`;
  return sizeFault(width, height)?.message;
}

/** Gives each of the cells, once, the stack that `change` makes of its own. Cells off the board are skipped. */
function restack(
  level: Level,
  cells: readonly Cell[],
  change: (stack: Piece[], cell: Cell) => Piece[],
): Level {
  const { width } = level;
  const whole = wholeOf(level);
  const stacks = new Map<number, Piece[]>();
  for (const cell of cells) if (contains(whole, cell)) stacks.set(cell.y * width + cell.x, []);
  const pieces: Piece[] = [];
  for (const piece of level.pieces) (stacks.get(piece.y * width + piece.x) ?? pieces).push(piece);
  for (const [at, stack] of stacks) {
    pieces.push(...change(stack, { x: at % width, y: Math.floor(at / width) }));
  }
  return { ...level, pieces };
}

const [FLOOR, WAY, THING] = [0, 1, 2];

function layerOf(piece: Brush, palette: Palette): number {
  if (hasMarks(piece)) return WAY;
  if (piece.type !== 'object' || !palette[piece.name]?.floor) return THING;
  return piece.name === 'LINE' ? WAY : FLOOR;
}

/**
 * Floors lie lowest, then icons and paths, then the rest, and each replaces only those of its layer. Stacking replaces
 * only its like. A path passes an icon by, so that one stroke can join several.
 */
export function paint(
  level: Level,
  cells: readonly Cell[],
  brush: Brush,
  palette: Palette,
  stacking = false,
): Level {
  const layer = layerOf(brush, palette);
  const isInLayer = (old: Piece): boolean => layerOf(old, palette) === layer;
  const isLike = (old: Piece): boolean =>
    isInLayer(old) && sameKind(old, brush) && old.icon?.to === brush.icon?.to;
  const painted = brushOf(brush);
  return restack(level, cells, (stack, { x, y }) => {
    if (layer === WAY && !brush.icon && !stacking && stack.some(({ icon }) => icon)) return stack;
    const kept = stack.filter((old) => !(stacking ? isLike(old) : isInLayer(old)));
    const beneath = layer === FLOOR ? 0 : kept.findLastIndex((old) => layerOf(old, palette) <= layer) + 1;
    return kept.toSpliced(layer === THING ? kept.length : beneath, 0, { ...painted, x, y });
  });
}

/** Puts another in the place of one of the board's pieces. */
export function replace(level: Level, old: Piece, brush: Brush): Level {
  const piece = { ...brushOf(brush), x: old.x, y: old.y };
  return { ...level, pieces: level.pieces.map((each) => (each === old ? piece : each)) };
}

export function erase(level: Level, cells: readonly Cell[], topOnly = false): Level {
  return restack(level, cells, (stack) => (topOnly ? stack.slice(0, -1) : []));
}

/** The cells that hold the same things as this one, and reach it side by side. */
export function regionAt(level: Level, start: Cell): Cell[] {
  const contents: (string | null)[] = contentsOf(level, false);
  const wanted = contents[start.y * level.width + start.x];
  const whole = wholeOf(level);
  const region: Cell[] = [];
  const visit = (x: number, y: number): void => {
    if (!contains(whole, { x, y }) || contents[y * level.width + x] !== wanted) return;
    contents[y * level.width + x] = null;
    region.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of region) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return region;
}

function shifted(pieces: readonly Piece[], across: number, down: number): Piece[] {
  return pieces.map((piece) => ({ ...piece, x: piece.x + across, y: piece.y + down }));
}

/** The area may reach past the board, where it is vacant. */
export function copy(level: Level, area: Area): Clip {
  const pieces = level.pieces.filter((piece) => contains(area, piece));
  return { width: area.width, height: area.height, pieces: shifted(pieces, -area.x, -area.y) };
}

/** The clip's vacant cells leave the board as it is. The board grows to hold the clip. */
export function paste(level: Level, clip: Clip, at: Cell, stacking = false): Level {
  const pieces = shifted(clip.pieces, at.x, at.y);
  return {
    ...level,
    width: Math.max(level.width, at.x + clip.width),
    height: Math.max(level.height, at.y + clip.height),
    pieces: [...(stacking ? level : erase(level, pieces)).pieces, ...pieces],
  };
}

export function clear<Board extends Clip>(level: Board, area: Area): Board {
  return { ...level, pieces: level.pieces.filter((piece) => !contains(area, piece)) };
}

export function turn<Board extends Clip>(level: Board, area: Area): Board {
  const pieces = level.pieces.map((piece) =>
    contains(area, piece) ? { ...piece, heading: CLOCKWISE[piece.heading] } : piece,
  );
  return { ...level, pieces };
}

/** Adds rows or columns at an edge, or takes them away with what stands in them. */
export function resize(level: Level, edge: Edge, by: number): Level {
  const sideways = edge === 'left' || edge === 'right';
  const area = {
    x: edge === 'left' ? -by : 0,
    y: edge === 'top' ? -by : 0,
    width: level.width + (sideways ? by : 0),
    height: level.height + (sideways ? 0 : by),
  };
  return { ...level, ...copy(level, area) };
}
