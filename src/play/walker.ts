import type { Cell } from '../engine/index.ts';
import { routeTo } from './map-walk.ts';
import type { Session } from './session.ts';

/** In milliseconds: a step, and a whole walk however long. */
const PACE = { step: 85, walk: 900 };

/** Each step costs a turn of the whole board, so a longer walk would keep the player waiting. */
const MAX_STEPS = 100;

/** Calls back after so many milliseconds, and gives the way to cancel that. */
export type Timer = (callback: () => void, milliseconds: number) => () => void;

interface Walk {
  /** It is asked at each step, since an icon can move. */
  readonly goal: () => Cell | undefined;
  readonly onEnd: (hasArrived: boolean) => void;
  readonly pace: number;
  /** How many steps from the goal it stops. */
  readonly short: number;
  left: number;
  cancel?: () => void;
}

/** Walks a cursor to a cell by ordinary moves, so that every rule of the map has its say. */
export class Walker {
  readonly #session: Session;
  readonly #timer: Timer;
  #walk: Walk | undefined;

  constructor(session: Session, timer: Timer) {
    this.#session = session;
    this.#timer = timer;
  }

  get isWalking(): boolean {
    return this.#walk !== undefined;
  }

  /** It gives up as soon as a step brings it no nearer. Of a long way it takes the first stretch or, if that `isOptional`, none. */
  go(goal: Walk['goal'], onEnd: Walk['onEnd'], isOptional = false): void {
    this.stop();
    const cell = goal();
    const steps = (cell && routeTo(this.#session, cell))?.length ?? 0;
    const short = steps <= MAX_STEPS ? 0 : isOptional ? steps : steps - MAX_STEPS;
    this.#walk = { goal, onEnd, pace: Math.min(PACE.step, PACE.walk / steps), short, left: Infinity };
    this.#step(this.#walk);
  }

  /** Takes the rest of the walk at once. */
  hurry(): void {
    const walk = this.#walk;
    while (walk && walk === this.#walk) this.#step(walk);
  }

  stop(): void {
    this.#walk?.cancel?.();
    this.#walk = undefined;
  }

  #step(walk: Walk): void {
    walk.cancel?.();
    const cell = walk.goal();
    const route = cell && this.#session.status === 'playing' ? routeTo(this.#session, cell) : undefined;
    if (!route || route.length <= walk.short || route.length >= walk.left) {
      this.#walk = undefined;
      return walk.onEnd(route?.length === 0);
    }
    walk.left = route.length;
    walk.cancel = this.#timer(() => this.#step(walk), walk.pace);
    this.#session.step(route[0]);
  }
}
