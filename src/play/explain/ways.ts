import type { Cell, Entity, Gate, Icon, NoWayEvent, Piece } from '../../engine/index.ts';
import { gateNeeds } from '../../pack/world/gates.ts';
import { isOpenWay, isWay } from '../../pack/world/ways.ts';
import { andList, capitalised } from '../../text/index.ts';
import { VECTORS } from '../actions.ts';
import type { Session } from '../session.ts';
import { placeOf } from './names.ts';

const HEADING_STEPS = { up: VECTORS.U, right: VECTORS.R, down: VECTORS.D, left: VECTORS.L };

const STATES: Readonly<Record<Icon['state'], string>> = {
  hidden: 'hidden',
  closed: 'not open yet',
  open: 'open',
  won: 'solved',
};

function nameIcon({ to, title = to, state, hasBonus }: Icon): string {
  return `“${title}”, ${STATES[state]}${hasBonus ? ', with its bonus found' : ''}`;
}

function nameGate(gate: Gate, isShut: boolean): string {
  return isShut ? `a gate that needs ${gateNeeds(gate)}` : 'an open gate';
}

/** What a thing is on a map, if anything. */
export function nameWay({ icon, path }: Pick<Piece, 'icon' | 'path'>): string | undefined {
  if (icon) return nameIcon(icon);
  return path?.gate ? nameGate(path.gate, path.state !== 'open') : path && 'a path';
}

/** What a cursor stands on, and where it can go from there. */
export function tellFooting(session: Session, cursor: Entity): string {
  const waysAt = ({ x, y }: Cell): Entity[] =>
    session
      .entities()
      .filter((entity) => entity.x === x && entity.y === y && entity !== cursor && isWay(entity));
  const here = [...new Set(waysAt(cursor).flatMap((way) => (way.icon ? nameWay(way)! : [])))];
  const onward = Object.entries(HEADING_STEPS).flatMap(([heading, [across, down]]) =>
    waysAt({ x: cursor.x + across, y: cursor.y + down }).some(isOpenWay) ? heading : [],
  );
  const place = here.length > 0 ? `On ${andList(here)}.` : `${capitalised(placeOf(cursor))}.`;
  return onward.length > 0 ? `${place} The way goes ${andList(onward)}.` : place;
}

/** Why a cursor could not take a step. */
export function whyNoWay(session: Session, { at, heading }: NoWayEvent): string {
  const [across, down] = HEADING_STEPS[heading];
  const ahead = session
    .entities()
    .find(({ x, y, icon, path }) => x === at.x + across && y === at.y + down && (icon ?? path));
  if (ahead?.icon) return `“${ahead.icon.title ?? ahead.icon.to}” is not open yet`;
  return ahead?.path?.gate ? `This gate needs ${gateNeeds(ahead.path.gate)}` : `No path leads ${heading}`;
}
