import { meetsNeed, Simulation, type Level, type Move, type Need, type Status } from '../engine/index.ts';

const ENDINGS = {
  won: 'solution-wins-early',
  destroyed: 'solution-destroys',
  transformed: 'solution-transforms',
  'infinite-loop': 'solution-loops',
  'too-complex': 'solution-too-complex',
} as const satisfies Record<Exclude<Status, 'playing'>, string>;

/** Why a solution does not win on its last move. */
export interface SolutionFailure {
  readonly code: (typeof ENDINGS)[keyof typeof ENDINGS] | 'solution-loses' | 'solution-falls-short';
  /** The move that shows it, counted from 1. */
  readonly move: number;
  readonly moves: number;
}

/** Called before each turn of a replay, which it can end by throwing. */
export type Tick = () => void;

class OutOfTime extends Error {}

/** What a replay gives, or undefined if its time runs out. */
export function replayWithin<Result>(
  milliseconds: number,
  replay: (tick: Tick) => Result,
): Result | undefined {
  const deadline = performance.now() + milliseconds;
  try {
    return replay(() => {
      if (performance.now() >= deadline) throw new OutOfTime();
    });
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}

/** Replays a solution. It gives undefined if the level is won on the last move. */
export function solutionFailure(
  level: Level,
  moves: readonly Move[],
  tick?: Tick,
): SolutionFailure | undefined {
  const simulation = new Simulation(level);
  /** The move after which nothing was YOU again. */
  let lost: number | undefined;
  let hadYou = simulation.anythingIsYou();
  let made = 0;
  while (made < moves.length && simulation.status === 'playing') {
    tick?.();
    simulation.step(moves[made++]);
    const hasYou = simulation.anythingIsYou();
    if (hasYou !== hadYou) lost = hasYou ? undefined : made;
    hadYou = hasYou;
  }
  const { status } = simulation;
  if (status === 'won' && made === moves.length) return undefined;
  const at = { move: made, moves: moves.length };
  if (status !== 'playing') return { ...at, code: ENDINGS[status] };
  return lost === undefined
    ? { ...at, code: 'solution-falls-short' }
    : { ...at, code: 'solution-loses', move: lost };
}

/** The needs that no turn of these moves meets. */
export function missedNeeds(
  level: Level,
  moves: readonly Move[],
  needs: readonly Need[],
  tick?: Tick,
): Need[] {
  if (needs.length === 0) return [];
  const simulation = new Simulation(level);
  let missed = [...needs];
  for (let made = 0; made < moves.length && missed.length > 0; made++) {
    tick?.();
    const changes = simulation.step(moves[made]).filter((event) => 'rule' in event);
    if (changes.length > 0) missed = missed.filter((need) => !meetsNeed(changes, need));
  }
  return missed;
}
