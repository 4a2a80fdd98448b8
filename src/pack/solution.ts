import { meetsNeed, Simulation, type Level, type Move, type Need, type Status } from '../engine/index.ts';
import { count } from '../text/index.ts';

const ENDINGS: Record<Exclude<Status, 'playing'>, string> = {
  won: 'wins early',
  destroyed: 'destroys the level',
  transformed: 'turns the level into something else',
  'infinite-loop': 'ends in an infinite loop',
  'too-complex': 'makes the level too complex',
};

/** Called before each turn of a replay, which it can end by throwing. */
type Tick = () => void;

/** Replays a solution. It says why the level is not won on the last move, or gives undefined if it is. */
export function solutionFailure(level: Level, moves: readonly Move[], tick?: Tick): string | undefined {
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
  if (status !== 'playing') return `${ENDINGS[status]}, on move ${made} of ${moves.length}`;
  return lost === undefined
    ? `does not win after its ${count(made, 'move')}`
    : `loses, on move ${lost} of ${moves.length}: nothing is YOU from then on`;
}

/** The needs that no turn of these moves meets. */
export function missedNeeds(
  level: Level,
  moves: readonly Move[],
  needs: readonly Need[],
  tick?: Tick,
): Need[] {
  const simulation = new Simulation(level);
  let missed = [...needs];
  for (let made = 0; made < moves.length && missed.length > 0; made++) {
    tick?.();
    const changes = simulation.step(moves[made]).filter((event) => 'rule' in event);
    if (changes.length > 0) missed = missed.filter((need) => !meetsNeed(changes, need));
  }
  return missed;
}
