import { Simulation, type Kind, type Level, type Move } from '../../engine/index.ts';
import type { Tick } from '../solution.ts';
import type { Proof } from '../types.ts';
import { type Atlas, linksOf } from './links.ts';
import { NO_OUTCOMES } from './outcomes.ts';
import { asFirstFound, World } from './world.ts';

/** What the last of some moves finds, other than a win. */
export type Find =
  | { readonly kind: 'change'; readonly remains: readonly Kind[] }
  | { readonly kind: 'bonus' | 'icon' };

export function findOf(level: Level, moves: readonly Move[], tick?: Tick): Find | undefined {
  const simulation = new Simulation(level);
  let events: ReturnType<Simulation['step']> = [];
  for (const move of moves) {
    if (simulation.status !== 'playing') return undefined;
    tick?.();
    events = simulation.step(move);
  }
  if (simulation.status === 'transformed')
    return { kind: 'change', remains: simulation.levelState().remains };
  if (events.some((event) => event.kind === 'destroy' && event.cause === 'bonus')) return { kind: 'bonus' };
  return events.some(({ kind }) => kind === 'enter') ? { kind: 'icon' } : undefined;
}

/** What a board becomes by the first of its stored discoveries that changes it for a new player. */
function storedChange(atlas: Atlas, id: string, tick?: Tick): readonly Kind[] | undefined {
  const board = asFirstFound(atlas, id);
  if (!board) return undefined;
  for (const { moves, after } of board.discoveries ?? []) {
    const find = after ? undefined : findOf(board.level, moves, tick);
    if (find?.kind === 'change') return find.remains;
  }
  return undefined;
}

/**
 * A board as a player finds it who has won every proof, changed these levels as their discoveries do, and just
 * come back from the last of them. If one of them has no such discovery, it gives that id.
 */
export function standingAfter(
  atlas: Atlas,
  id: string,
  after: readonly string[],
  tick?: Tick,
): Proof | { readonly unchanged: string } {
  const became = new Map<string, readonly Kind[]>();
  for (const each of after) {
    const remains = storedChange(atlas, each, tick);
    if (!remains) return { unchanged: each };
    became.set(each, remains);
  }
  const won = new Set(linksOf(atlas).proofs.keys());
  return new World(atlas, { ...NO_OUTCOMES, won, became }).standing(id, { at: after.at(-1) });
}
