import { MIDWAY, OutOfMemory, type Budget, type Steps } from './budget.ts';

/** About a millisecond. */
const WORK_PER_TURN = 1_000;

/** A part of a search, and how much of the work it gets. */
export interface Strand<Result> {
  readonly steps: Steps<Result>;
  readonly share: () => number;
  /** The work that the others do before its first turn. */
  readonly delay?: number;
}

/**
 * Lets strands take turns until one ends, and returns its result, or until `isEnough`, and returns undefined.
 * Turns go by work, so pauses do not change what is found. One that runs out of memory leaves the rest to go on.
 */
export function* inTurns<Result>(
  budget: Budget,
  strands: readonly Strand<Result>[],
  isEnough: () => boolean,
): Steps<Result | undefined> {
  const runners = strands.map((strand) => ({ ...strand, paid: strand.delay ?? 0 }));
  let outer = budget.turnEndsAt;
  try {
    while (!isEnough()) {
      const runner = runners.reduce((poorest, each) => (each.paid < poorest.paid ? each : poorest));
      let spent = 0;
      for (let mayLeave = false; !mayLeave || spent < WORK_PER_TURN;) {
        const before = budget.work;
        budget.turnEndsAt = Math.min(outer, before + WORK_PER_TURN - spent);
        try {
          const step = runner.steps.next();
          if (step.done) return step.value;
          mayLeave = step.value !== MIDWAY;
        } catch (error) {
          if (!(error instanceof OutOfMemory) || runners.length === 1) throw error;
          runners.splice(runners.indexOf(runner), 1);
          break;
        }
        spent += budget.work - before;
        if (!budget.isTimeUp && budget.work < outer) continue;
        yield mayLeave ? undefined : MIDWAY;
        outer = budget.turnEndsAt;
      }
      runner.paid += spent / runner.share();
    }
    return undefined;
  } finally {
    for (const { steps } of runners) steps.return(undefined as Result);
    // Last, since a strand with turns of its own puts back the end that it knew.
    budget.turnEndsAt = outer;
  }
}

/** Gives up once `isEnough`, and then returns undefined. */
export function until<Result>(
  budget: Budget,
  isEnough: () => boolean,
  steps: Steps<Result>,
): Steps<Result | undefined> {
  return inTurns(budget, [{ steps, share: () => 1 }], isEnough);
}

/** Gives up after so much work, and then returns undefined. */
export function within<Result>(
  budget: Budget,
  work: number,
  steps: Steps<Result>,
): Steps<Result | undefined> {
  const last = budget.work + work;
  return until(budget, () => budget.work >= last, steps);
}
