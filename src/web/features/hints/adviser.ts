import { signal } from '@preact/signals';
import type { Session } from '../../../play/session.ts';
import type { Attempt, Diagnosis } from '../../../solver/hints/diagnose.ts';
import { movesOf, stepsTaken, type Plan } from '../../../solver/hints/plan.ts';
import type { BackgroundSolver } from '../../platform/workers/background-solver.ts';

/** What is known of the position on the board now. */
export type Advice =
  | { readonly result: 'winnable'; readonly plan: Plan; readonly taken: number }
  | Exclude<Diagnosis, { result: 'winnable' }>
  | { readonly result: 'searching' | 'cancelled' | 'failed' };

type Solver = Pick<BackgroundSolver, 'run' | 'cancel' | 'close'>;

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

  /** Also gives back the worker's memory. */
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
    const attempt: Attempt = { level: proof.level, moves, routes };
    this.#solver
      .run<Diagnosis>((jobs) => jobs.diagnose(attempt))
      .then(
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
