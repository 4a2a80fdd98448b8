// What a new proof and a new map begin as.
import type { Level } from '../../engine/index.ts';
import { parseBoard, type BoardText } from '../board.ts';
import type { Pack, PackMap, Proof, Vocabulary } from '../types.ts';
import { layoutOf } from '../world/layout.ts';
import { everyBoard } from '../world/ways.ts';

const STARTER_BOARD = `
  MIAU IS   YOU . . . FLAG IS   WIN
  .    .    .   . . . .    .    .
  .    .    .   . . . .    .    .
  .    miau .   . . . .    flag .
  .    .    .   . . . .    .    .
  .    .    .   . . . .    .    .
  .    .    .   . . . .    .    .
`;

/** The fewest icons in a row of a new map, which leaves room for its sentence. */
const ICONS_IN_A_ROW = 4;

/** The first number from `first` on that makes an id which no board has. */
export function freeNumber(stem: string, first: number, boards: readonly Proof[]): number {
  const taken = new Set(boards.map(({ id }) => id));
  let number = first;
  while (taken.has(`${stem}-${number}`)) number++;
  return number;
}

function levelOf(board: BoardText, vocabulary: Vocabulary): Level {
  const { level } = parseBoard(board, vocabulary);
  if (level === null) throw new Error('The palette lacks a built-in noun.');
  return level;
}

/** A small proof that can be won, with an id that no other board has. */
export function starterProof(pack: Vocabulary & Pick<Pack, 'proofs' | 'maps'>): Proof {
  const number = freeNumber('proof', pack.proofs.length + 1, everyBoard(pack));
  return { id: `proof-${number}`, title: `Proof ${number}`, hints: [], level: levelOf(STARTER_BOARD, pack) };
}

/** A path that winds down the board through these icons, with the cursor at its start. */
function windingRows(ids: readonly string[], hasSelect: boolean): string[] {
  const across = Math.max(ICONS_IN_A_ROW, Math.ceil(Math.sqrt(1.5 * ids.length)));
  const turns = Math.max(2, Math.ceil(ids.length / across));
  const cells = Array.from({ length: 2 * turns + 2 }, () => Array<string>(2 * across + 1).fill('.'));
  const cellOf = (index: number): [x: number, y: number] => {
    const [row, column] = [Math.floor(index / across), index % across];
    return [1 + 2 * (row % 2 === 0 ? column : across - 1 - column), 2 + 2 * row];
  };
  ids.forEach((id, index) => {
    const [[x, y], [lastX, lastY]] = [cellOf(index), cellOf(Math.max(0, index - 1))];
    cells[(y + lastY) / 2][(x + lastX) / 2] = '~line';
    cells[y][x] = index === 0 ? `@${id}:open` : `@${id}`;
  });
  if (ids.length === 0) cells[2].fill('~line:open', 1, 4);
  if (hasSelect) cells[0].splice(0, 3, 'MIAU', 'IS', 'SELECT');
  cells[2][1] += hasSelect ? '+miau' : '+cursor';
  return cells.map((row) => row.join(' '));
}

/** A map of the proofs that no map has an icon of yet. */
export function starterMap(pack: Pack): PackMap {
  const { proofs, maps = [], palette, words = {} } = pack;
  const placed = new Set(maps.flatMap(({ level }) => layoutOf(level).links));
  const ids = proofs.map(({ id }) => id).filter((id) => !placed.has(id));
  // A noun or a word of the pack's may have taken the name.
  const hasSelect = !Object.hasOwn({ ...palette, ...words }, 'SELECT');
  const number = freeNumber('map', maps.length + 1, everyBoard(pack));
  return {
    id: `map-${number}`,
    title: `Map ${number}`,
    hints: [],
    level: levelOf(windingRows(ids, hasSelect), pack),
  };
}
