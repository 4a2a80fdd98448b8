import { expect, test } from 'vitest';
import { loadBundledPacks } from '../scripts/bundled-packs.ts';
import { Simulation } from '../src/engine/index.ts';
import { explain } from '../src/solver/hints/plan.ts';

const packs = await loadBundledPacks();
const proofs = packs.flatMap((pack) => pack.proofs);

const isMet = ({ kind, rule }, rules) => rules.some(({ text }) => text === rule) === (kind === 'make');

/** The sentences that the hints name along the stored solution, each with the moves for which it is named. */
function ladderOf({ level, solution }) {
  const ladder = [];
  for (const { move, goal, rulesChange } of explain(new Simulation(level), [...solution])) {
    const text = goal ? `${goal.kind} ${goal.rule}` : rulesChange ? 'let them change' : 'win';
    if (ladder.at(-1)?.text !== text) ladder.push({ text, goal, moves: [] });
    ladder.at(-1).moves.push(move);
  }
  return ladder;
}

test.each([
  ['turn-and-turn-about', 'break SWIRL IS TELE, make MOON IS WIN, win'],
  ['now-you-see-it', 'make SWIRL IS TELE, make MOUSE IS WIN, let them change'],
  ['snail-mail', 'make SNAIL IS MOVE, let them change'],
  // A belt finishes this one, but the player has to load the belt.
  ['downstream', 'make ROSE IS WIN, win'],
])('the sentences of %s are: %s', (id, told) => {
  const ladder = ladderOf(proofs.find((proof) => proof.id === id));
  expect(ladder.map(({ text }) => text).join(', ')).toBe(told);
});

const wordsOn = (simulation) =>
  simulation
    .entities()
    .filter(({ type }) => type === 'word')
    .map(({ name, x, y }) => `${name} ${x},${y}`)
    .join();

test('no hint names a sentence that waiting would make or break as soon, and in the same place', () => {
  const idle = proofs.flatMap((proof) => {
    const simulation = new Simulation(proof.level);
    return ladderOf(proof).flatMap(({ text, goal, moves }) => {
      const idler = simulation.clone();
      for (const move of moves) {
        simulation.step(move);
        idler.step('W');
      }
      const isIdle = goal && isMet(goal, idler.rules()) && wordsOn(idler) === wordsOn(simulation);
      return isIdle ? `${proof.id}: ${text}` : [];
    });
  });
  expect(idle).toEqual([]);
});
