import type { Cell, Move } from '../../engine/index.ts';
import type { Session } from '../session.ts';
import { groupBy } from './group-by.ts';
import { steered } from './overview.ts';

/** More objects of one kind than this are scenery, such as a wall or a lake. */
const SCENERY = 8;

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] } as const;

/** Where the reading cursor starts. */
export function homeCell(session: Session): Cell {
  const { x, y } = steered(session)[0] ?? { x: 0, y: 0 };
  return { x, y };
}

/** Null beyond the edge. */
export function neighbour(session: Session, from: Cell, move: Exclude<Move, 'W'>): Cell | null {
  const { width, height } = session.proof.level;
  const [x, y] = [from.x + STEPS[move][0], from.y + STEPS[move][1]];
  return x >= 0 && y >= 0 && x < width && y < height ? { x, y } : null;
}

function readingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}

/** The cells that the cursor jumps between, in reading order. Scenery has one, nearest the player. */
function stopsOf(session: Session): Cell[] {
  const home = homeCell(session);
  const distance = ({ x, y }: Cell): number => Math.abs(x - home.x) + Math.abs(y - home.y);
  return groupBy(session.entities(), ({ word, name }) => (word ? null : name))
    .flatMap((alike) =>
      !alike[0].word && alike.length > SCENERY
        ? alike.reduce((a, b) => (distance(b) < distance(a) ? b : a))
        : alike,
    )
    .map(({ x, y }) => ({ x, y }))
    .sort(readingOrder);
}

/** The next thing or the previous one, going round at the end. */
export function jump(session: Session, from: Cell, way: 1 | -1): Cell {
  const stops = way > 0 ? stopsOf(session) : stopsOf(session).reverse();
  return stops.find((stop) => readingOrder(stop, from) * way > 0) ?? stops[0] ?? from;
}
