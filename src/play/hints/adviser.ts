import { signal } from '@preact/signals-core';
import type { Diagnosis, PlaySoFar } from '../../solver/hints/diagnose.ts';
import type { Plan } from '../../solver/hints/plan.ts';
import type { Session } from '../session.ts';
import { movesOf, stepsTaken } from './plans.ts';

/** What is known of the position on the board now. */
export type Advice =
  | { readonly result: 'winnable'; readonly plan: Plan; readonly taken: number }
  | Exclude<Diagnosis, { result: 'winnable' }>
  | { readonly result: 'searching' | 'cancelled' | 'failed' };

/** The solver, wherever it runs. */
export interface Solver {
  /** A search that is cancelled never settles. */
  readonly diagnose: (play: PlaySoFar) => Promise<Diagnosis>;
  readonly cancel: () => void;
  /** Cancels, and gives back its memory. */
  readonly close: () => void;
}

/** How many of `turn` moves lead back to a position known to be winnable, if there is one to go back to. */
export function undoCount(advice: Advice, turn: number): number | null {
  const plan = advice.result === 'lost' || advice.result === 'undecided' ? advice.plan : null;
  return plan && turn - plan.from.length;
}

const PLANS_KEPT = 8;

/** Finds out how a session stands, and remembers its plans so as to keep to them. */
export class Adviser {
  readonly advice = signal<Advice>({ result: 'cancelled' });
  readonly #session: Session;
  readonly #solver: Solver;
  /** Newest first. */
  #plans: Plan[] = [];
  /** The moves that the advice is about. */
  #about: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, solver: Solver) {
    this.#session = session;
    this.#solver = solver;
  }

  /** Brings the advice up to date: at once on the present plan, and otherwise by a search after the delay. */
  update(delayMs = 0): void {
    const { moves } = this.#session;
    if (this.#about === moves.join('')) return;
    this.#stop();
    this.#about = moves.join('');
    const plan = this.#plans.at(0);
    const taken = plan ? stepsTaken(plan, moves) : null;
    if (plan && taken !== null) {
      this.advice.value = { result: 'winnable', plan, taken };
    } else {
      this.advice.value = { result: 'searching' };
      this.#timer = setTimeout(() => this.#search(), delayMs);
    }
  }

  cancel(): void {
    this.#stop();
    this.advice.value = { result: 'cancelled' };
  }

  /** Also gives back the solver's memory. */
  close(): void {
    this.cancel();
    this.#solver.close();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#solver.cancel();
    this.#about = undefined;
  }

  #search(): void {
    const { moves, proof } = this.#session;
    const routes = this.#plans.map((plan) => ({ from: plan.from, moves: movesOf(plan) }));
    if (proof.solution) routes.push({ from: [], moves: [...proof.solution] });
    this.#solver.diagnose({ level: proof.level, moves, routes }).then(
      (diagnosis) => {
        if (diagnosis.plan) this.#plans = [diagnosis.plan, ...this.#plans].slice(0, PLANS_KEPT);
        this.advice.value = diagnosis.result === 'winnable' ? { ...diagnosis, taken: 0 } : diagnosis;
      },
      () => {
        this.#about = undefined;
        this.advice.value = { result: 'failed' };
      },
    );
  }
}
