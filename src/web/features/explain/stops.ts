import type { Cell, Entity } from '../../../engine/index.ts';
import type { Session } from '../../../play/session.ts';
import { steered } from './cells.ts';

/** More objects of one kind than this are scenery, such as a wall or a lake. */
const SCENERY = 8;

export function homeCell(session: Session): Cell {
  const { x, y } = steered(session)[0] ?? { x: 0, y: 0 };
  return { x, y };
}

/** The cells that the cursor jumps between, in reading order. Scenery has one, nearest the player. */
function stopsOf(session: Session): Cell[] {
  const home = homeCell(session);
  const distance = ({ x, y }: Cell): number => Math.abs(x - home.x) + Math.abs(y - home.y);
  const kinds = new Map<string | null, Entity[]>();
  for (const entity of session.entities()) {
    const kind = entity.word ? null : entity.name;
    if (!kinds.get(kind)?.push(entity)) kinds.set(kind, [entity]);
  }
  return [...kinds]
    .flatMap(([kind, all]) =>
      kind !== null && all.length > SCENERY ? all.reduce((a, b) => (distance(b) < distance(a) ? b : a)) : all,
    )
    .map(({ x, y }) => ({ x, y }))
    .sort(readingOrder);
}

function readingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}

/** The next thing or the previous one, going round at the end. */
export function jump(session: Session, from: Cell, way: 1 | -1): Cell {
  const stops = way > 0 ? stopsOf(session) : stopsOf(session).reverse();
  return stops.find((stop) => readingOrder(stop, from) * way > 0) ?? stops[0] ?? from;
}
