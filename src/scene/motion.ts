import type { Cell, DestroyCause, GameEvent, Heading, MoveEvent } from '../engine/index.ts';
import type { Pose } from './types.ts';

const BUMP = 0.13;
const LEAP = 0.4;
export const STEPS: Record<Heading, Cell> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

/** What one turn did to one entity, as far as the eye is concerned. */
export interface Journey {
  /** The cells that it entered, in order, since it last appeared, with the top of any leap between them. */
  cells: (Cell & { lift?: number })[];
  /** Where it appeared, by creation or teleport. */
  appearedAt?: Cell;
  blocked?: Heading;
  transformed?: boolean;
  destroyedBy?: DestroyCause;
}

export function journeysOf(events: readonly GameEvent[]): Map<number, Journey> {
  const journeys = new Map<number, Journey>();
  for (const event of events) {
    if (!('id' in event) || event.kind === 'turn' || event.kind === 'note') continue;
    const journey = journeys.get(event.id) ?? { cells: [] };
    journeys.set(event.id, journey);
    if (event.kind === 'create') journey.appearedAt = event.at;
    else if (event.kind === 'destroy') {
      const { at, cause, exit } = event;
      journey.destroyedBy = cause;
      if (exit) journey.cells.push({ x: at.x + STEPS[exit.heading].x, y: at.y + STEPS[exit.heading].y });
    } else if (event.kind === 'transform') journey.transformed = true;
    else if (event.kind === 'no-way' || (event.kind === 'blocked' && event.cause === 'you'))
      journey.blocked = event.heading;
    else if (event.kind === 'move' && event.cause === 'teleport') {
      journey.appearedAt = event.to;
      journey.cells = [];
    } else if (event.kind === 'move') journey.cells.push(...leapOf(event), event.to);
  }
  return journeys;
}

/** HOLD and BACK can put a thing anywhere, and it goes over what lies between. */
function leapOf({ from, to, cause }: MoveEvent): Journey['cells'] {
  const isFar = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > 1;
  if (!isFar || (cause !== 'hold' && cause !== 'back')) return [];
  return [{ x: mix(from.x, to.x, 0.5), y: mix(from.y, to.y, 0.5), lift: LEAP }];
}

/** The poses that lead from where an entity is drawn now, if anywhere, to where it comes to rest. */
export function pathOf(from: Pose | undefined, to: Pose, journey: Journey = { cells: [] }): Pose[] {
  const { cells, appearedAt, blocked, transformed } = journey;
  const start = appearedAt || !from ? shrunk({ ...to, ...appearedAt }) : from;
  const between = cells.slice(0, -1).map((cell) => ({ ...to, ...cell }));
  if (blocked && cells.length === 0) {
    between.push({ ...to, x: to.x + STEPS[blocked].x * BUMP, y: to.y + STEPS[blocked].y * BUMP });
  }
  return [transformed ? { ...start, scale: to.scale * 0.6 } : start, ...between, to];
}

export function shrunk(pose: Pose): Pose {
  return { ...pose, scale: pose.scale * 0.4, opacity: 0 };
}

/** The last pose of what leaves the board: a lock or a bomb bursts, a phantom fades, and what sinks or melts goes down. */
export function gone(pose: Pose, cause: DestroyCause | undefined): Pose {
  if (cause === 'edge') return { ...pose, opacity: 0 };
  if (cause === 'unlock' || cause === 'boom') return { ...pose, scale: pose.scale * 1.4, opacity: 0 };
  return { ...shrunk(pose), lift: cause === 'sink' || cause === 'melt' ? -0.3 : pose.lift };
}

export function samePose(a: Pose, b: Pose): boolean {
  return a.x === b.x && a.y === b.y && a.scale === b.scale && a.lift === b.lift && a.opacity === b.opacity;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Starts at full speed, so that the very first frame answers the key. */
export function easeOut(share: number): number {
  return 1 - (1 - share) ** 2;
}

export function poseAlong(path: readonly Pose[], share: number): Pose {
  const position = share * (path.length - 1);
  const leg = Math.floor(position);
  if (leg >= path.length - 1) return path[leg];
  const [from, to, within] = [path[leg], path[leg + 1], position - leg];
  return {
    x: mix(from.x, to.x, within),
    y: mix(from.y, to.y, within),
    scale: mix(from.scale, to.scale, within),
    lift: mix(from.lift, to.lift, within),
    opacity: mix(from.opacity, to.opacity, within),
  };
}
