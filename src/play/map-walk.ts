import type { Cell, Direction, Entity, GameEvent, Icon } from '../engine/index.ts';
import { cellKey } from '../pack/world/layout.ts';
import { isOpenWay } from '../pack/world/ways.ts';
import { VECTORS } from './actions.ts';
import type { Session } from './session.ts';

export type IconEntity = Entity & { readonly icon: Icon };

export function cursorsOf(session: Session): Entity[] {
  return session.entities().filter(({ properties }) => properties.includes('SELECT'));
}

/** Those that can be entered. */
export function openIconsOf(session: Session): IconEntity[] {
  return session
    .entities()
    .filter((entity): entity is IconEntity => Boolean(entity.icon) && isOpenWay(entity));
}

/** A level that became several things is still one place to go. */
export function distinctIcons(icons: readonly IconEntity[]): IconEntity[] {
  return [...new Map(icons.map((entity) => [entity.icon.to, entity])).values()];
}

/** Where a cursor could go in now. */
export function iconsUnderfoot(session: Session): IconEntity[] {
  const cells = new Set(cursorsOf(session).map(cellKey));
  return distinctIcons(openIconsOf(session).filter((icon) => cells.has(cellKey(icon))));
}

/** Those that a turn asked to enter, and that outlasted it. */
export function iconsEntered(session: Session, events: readonly GameEvent[]): IconEntity[] {
  const ids = new Set(events.flatMap((event) => (event.kind === 'enter' ? event.icons : [])));
  return ids.size === 0 ? [] : distinctIcons(openIconsOf(session).filter(({ id }) => ids.has(id)));
}

/**
 * The fewest steps that bring a cursor to the cell over the ways as they lie now, if any do. It knows nothing of
 * rules, so whoever follows it asks again after each step.
 */
export function routeTo(session: Session, goal: Cell): Direction[] | undefined {
  const open = new Set(session.entities().filter(isOpenWay).map(cellKey));
  const queue: (Cell & { last?: [from: number, step: Direction] })[] = cursorsOf(session);
  for (const start of queue) open.delete(cellKey(start));
  for (const [index, cell] of queue.entries()) {
    if (cellKey(cell) === cellKey(goal)) {
      const route: Direction[] = [];
      for (let { last } = cell; last; { last } = queue[last[0]]) route.push(last[1]);
      return route.reverse();
    }
    for (const [step, [across, down]] of Object.entries(VECTORS)) {
      const next = { x: cell.x + across, y: cell.y + down };
      if (open.delete(cellKey(next))) queue.push({ ...next, last: [index, step as Direction] });
    }
  }
  return undefined;
}
