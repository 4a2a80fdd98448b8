import type { Cell } from '../../engine/index.ts';
import { type Direction, VECTORS } from '../actions.ts';
import type { Session } from '../session.ts';
import { groupBy } from './group-by.ts';
import { steered, viewerOf } from './overview.ts';

/** More objects of one kind than this are scenery, such as a wall or a lake. */
const SCENERY = 8;

/** Where the reading cursor starts. */
export function homeCell(session: Session): Cell {
  const { x, y } = viewerOf(session) ?? steered(session)[0] ?? { x: 0, y: 0 };
  return { x, y };
}

/** Null beyond the edge. */
export function neighbour(session: Session, from: Cell, direction: Direction): Cell | null {
  const { width, height } = session.proof.level;
  const [across, down] = VECTORS[direction];
  const [x, y] = [from.x + across, from.y + down];
  return x >= 0 && y >= 0 && x < width && y < height ? { x, y } : null;
}

function readingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}

/** The cells that the cursor jumps between, in reading order. Scenery has one, nearest the player. */
function stopsOf(session: Session): Cell[] {
  const home = homeCell(session);
  const distance = ({ x, y }: Cell): number => Math.abs(x - home.x) + Math.abs(y - home.y);
  return groupBy(session.entities(), ({ word, name, icon }) => (word ? null : (icon?.to ?? name)))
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
