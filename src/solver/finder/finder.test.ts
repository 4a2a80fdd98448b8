import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { levelOf } from '../../engine/testing/game.ts';
import { Budget } from '../budget.ts';
import { wins } from '../replay.ts';
import { Finder } from './finder.ts';
import { AnyWin } from './taste.ts';
import { USUAL_WEIGHTS } from './weights.ts';

/** The first win of one finder within so many visits. */
function find(start, mostVisits, avoid?) {
  const quest = { start, avoid, lane: 0, budget: new Budget({ megabytes: 32 }) };
  const temper = { seed: 1, grain: 'barriers', taste: new AnyWin(USUAL_WEIGHTS, Infinity) };
  return Finder.running(quest, temper, function* (finder) {
    let moves = null;
    for (let visits = 0; visits < mostVisits && !moves; visits++) moves = finder.visit();
    yield moves;
  }).next().value;
}

const FIELD = ' / .'.repeat(3);

test.each([
  [
    'builds a sentence from words far apart',
    3,
    `MIAU IS YOU . . . . . . . . . . . . . . / . / . . IS ${FIELD} / . . . . . . . . . . . . . . WIN / . miau . . flag ${FIELD} / . . . . . . . FLAG / . / .`,
  ],
  [
    'takes a thing round corners',
    10,
    `MIAU IS   YOU  wall KEY  IS   OPEN AND  PUSH wall
     WALL IS   STOP wall DOOR IS   SHUT AND  STOP wall
     wall wall wall wall wall wall wall wall wall wall
     miau .    .    wall .    .    .    wall FLAG wall
     .    key  .    wall .    .    .    wall IS   wall
     .    .    .    wall .    .    .    wall WIN  wall
     .    .    .    .    .    .    .    wall wall wall
     .    .    .    wall .    .    .    door .    flag`,
  ],
  [
    'pulls a thing along a route',
    10,
    `MIAU IS YOU . BOX IS PULL . . / BOX ON ICE IS FLAG / FLAG IS WIN / . / miau . box / . / . . . . . . ice / . / .`,
  ],
  [
    'spells a word',
    10,
    `MIAU IS YOU . . . . . . / . / . FLAG IS / . / . . . . . . [W] / . / . [N] . . [I] / . / miau . flag`,
  ],
  [
    'reaches over a hazard with a row of things',
    20,
    `MIAU IS YOU . . . fire fire fire FLAG fire
     .    .  .   . . . fire fire fire IS   fire
     .    rock . . . . fire fire WIN  .    fire
     miau . . rock . . fire fire fire fire fire
     .    rock . . . . fire FIRE IS DEFEAT fire
     flag .  .   . . . fire ROCK IS PUSH   fire`,
  ],
  [
    'aims a mover, and sets it going',
    200,
    `MIAU IS   YOU      . . .    fire fire fire fire   FLAG
     .    .    .        . . .    fire fire fire fire   IS
     .    .    .        . . .    fire fire fire WIN    .
     .    .    box:down . . .    fire fire fire fire   fire
     miau BOX  IS       PUSH . . fire FIRE IS   DEFEAT fire
     .    .    .        . MOVE . fire fire fire fire   fire
     .    .    .        . . flag fire fire fire fire   fire`,
  ],
])('it %s, within %i visits', (_, visits, board) => {
  const start = new Simulation(levelOf(board));
  expect(wins(start, find(start, visits) ?? [])).toBe(true);
});

test('it keeps clear of what it must avoid', () => {
  const start = new Simulation(
    levelOf('MIAU IS YOU . . . / . / . FLAG IS . WIN / . / . miau . ROCK / . / flag . rock'),
  );
  const avoid = { make: 'FLAG IS WIN' };
  expect(wins(start, find(start, 50, avoid) ?? [], avoid)).toBe(true);
});
