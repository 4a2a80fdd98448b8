import { meetsNeed, Simulation, type Level, type Move, type Need, type Status } from '../engine/index.ts';
import { count } from './wording.ts';

const ENDINGS: Record<Exclude<Status, 'playing'>, string> = {
  won: 'wins early',
  destroyed: 'destroys the level',
  transformed: 'turns the level into something else',
  'infinite-loop': 'ends in an infinite loop',
  'too-complex': 'makes the level too complex',
};

/** Replays a solution. It says why the level is not won on the last move, or gives undefined if it is. */
export function solutionFailure(level: Level, moves: readonly Move[]): string | undefined {
  const simulation = new Simulation(level);
  let made = 0;
  while (made < moves.length && simulation.status === 'playing') simulation.step(moves[made++]);
  const { status } = simulation;
  if (status === 'won' && made === moves.length) return undefined;
  if (status === 'playing') return `does not win after its ${count(made, 'move')}`;
  return `${ENDINGS[status]}, on move ${made} of ${moves.length}`;
}

/** The needs that no turn of these moves meets. */
export function missedNeeds(level: Level, moves: readonly Move[], needs: readonly Need[]): Need[] {
  const simulation = new Simulation(level);
  let missed = [...needs];
  for (let made = 0; made < moves.length && missed.length > 0; made++) {
    const changes = simulation.step(moves[made]).filter((event) => 'rule' in event);
    if (changes.length > 0) missed = missed.filter((need) => !meetsNeed(changes, need));
  }
  return missed;
}
