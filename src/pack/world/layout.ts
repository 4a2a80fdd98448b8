import { Simulation, type Cell, type Level, type Piece } from '../../engine/index.ts';
import { hasWays, isWay } from './ways.ts';

/** What is fixed about a board with icons or paths, whatever the player has done. */
export interface Layout {
  readonly icons: readonly Piece[];
  /** The ids that they lead to, each once. */
  readonly links: readonly string[];
  readonly iconsOf: ReadonlyMap<string, readonly Piece[]>;
  /** By cell: its icons, its paths and any plain LINE. */
  readonly ways: ReadonlyMap<number, readonly Piece[]>;
  /** The pieces that are SELECT at the start. */
  readonly cursors: readonly Piece[];
}

const layouts = new WeakMap<Level, Layout>();

export function cellKey({ x, y }: Cell): number {
  return x * 1024 + y;
}

export function beside({ x, y }: Cell): Cell[] {
  return [
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y: y - 1 },
  ];
}

function cursorsOf(level: Level): Piece[] {
  const key = (piece: Piece): string => `${cellKey(piece)} ${piece.type} ${piece.name}`;
  const selecting = new Simulation(level)
    .entities()
    .filter(({ properties }) => properties.includes('SELECT'));
  const keys = new Set(selecting.map(key));
  return level.pieces.filter((piece) => keys.has(key(piece)));
}

export function layoutOf(level: Level): Layout {
  let layout = layouts.get(level);
  if (layout) return layout;
  const ways = new Map<number, Piece[]>();
  for (const piece of level.pieces) {
    if (isWay(piece) && !ways.get(cellKey(piece))?.push(piece)) ways.set(cellKey(piece), [piece]);
  }
  const icons = level.pieces.filter(({ icon }) => icon);
  const iconsOf = new Map<string, Piece[]>();
  for (const piece of icons)
    if (!iconsOf.get(piece.icon!.to)?.push(piece)) iconsOf.set(piece.icon!.to, [piece]);
  let cursors: Piece[] | undefined;
  layout = {
    icons,
    links: [...iconsOf.keys()],
    iconsOf,
    ways,
    // Finding them opens the board, which only one that is unfolded needs.
    get cursors() {
      return (cursors ??= hasWays(level) ? cursorsOf(level) : []);
    },
  };
  layouts.set(level, layout);
  return layout;
}
