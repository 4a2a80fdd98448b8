import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { levelOf } from '../../engine/testing/game.ts';
import { randomLevels } from '../../engine/testing/random-levels.ts';
import { breadthFirst } from '../testing/breadth-first.ts';
import { explainUnsolvable } from './never.ts';

const said = (board, options = { clock: () => 0 }) =>
  explainUnsolvable(new Simulation(levelOf(board)), options).map(({ text }) => text);

test.each([
  ['MIAU IS YOU / FLAG IS WIN / rock flag', 'No position has anything that is YOU'],
  ['MIAU IS YOU / miau flag', 'No sentence ever makes anything WIN'],
  [
    'MIAU IS YOU / FLAG IS WIN / miau rock',
    'FLAG IS WIN stands at the start, but no position has both it and any FLAG',
  ],
  [
    'MIAU IS YOU . . / WALL IS STOP wall wall / FLAG IS . WIN miau / wall wall wall wall wall / flag',
    'FLAG IS WIN can be made, but nothing that is YOU ever ends a move on any FLAG',
  ],
  [
    `MIAU IS   YOU  wall
     WALL IS   STOP wall
     wall wall .    wall
     wall flag .    wall
     FLAG IS   WIN  wall
     wall wall miau wall`,
    'FLAG IS WIN stands at the start, but nothing that is YOU ever ends a move on any FLAG while it stands',
  ],
  [
    'MIAU IS YOU / FLAG IS WIN / FLAG IS FLOAT / miau flag',
    'No sentence that could win ever appears but FLAG IS WIN',
  ],
])('%s: %s', (board, first) => {
  expect(said(board)[0]).toBe(first);
});

test('it looks beyond the dead ends at which the solver stops', () => {
  // With no WIN, the start is one.
  expect(said('MIAU IS YOU . . / ROCK IS . PUSH miau')).toEqual([
    'No sentence ever makes anything WIN',
    'No new sentence can be made but ROCK IS PUSH',
    'MIAU IS YOU can never be broken',
    'ROCK (column 1, row 2) and IS (column 2, row 2) can never be moved',
  ]);
});

test('with too little time it says only what it proved', () => {
  const field = (last) =>
    `MIAU IS YOU . . . / . ROCK . IS . . / . . ${last} . IS . / . FLAG . ROCK . miau / .`;
  const hurried = () => {
    let looks = 0;
    return { seconds: 3, clock: () => looks++ };
  };
  expect(said(field('PUSH'), hurried())).toEqual(['No sentence ever makes anything WIN']);
  expect(said(field('WIN'), hurried())).toEqual([]);
});

test('it says nothing of a board that can be won', () => {
  expect(said('MIAU IS YOU / FLAG IS WIN / miau flag')).toEqual([]);
});

/** Whether one position, and the events that led to it, go against a statement. */
function refutes(never, start, simulation, events) {
  const things = simulation.entities();
  const rules = simulation.rules().map(({ text }) => text);
  const opening = start.rules().map(({ text }) => text);
  const changed = (kind) => events.filter((event) => event.kind === kind).map(({ rule }) => rule);
  const subjects = things.filter(({ name, word }) => (word ? 'TEXT' : name) === never.noun);
  const isTouched = subjects.some(({ x, y }) =>
    things.some((it) => it.controlled && it.x === x && it.y === y),
  );
  const isOther = (rule) => !never.rules.includes(rule);
  switch (never.kind) {
    case 'no-player':
      return simulation.anythingIsYou();
    case 'no-other-goal':
      return [...rules, ...changed('rule-made')].some(
        (rule) => / IS (WIN|END|DONE)$/.test(rule) && isOther(rule),
      );
    case 'no-other-sentence':
      return changed('rule-made').some((rule) => !opening.includes(rule) && isOther(rule));
    case 'unbroken':
      return !changed('rule-broken').every(isOther);
    case 'goal-absent':
      return rules.includes(never.rule) && subjects.length > 0;
    case 'goal-apart':
      return rules.includes(never.rule) && isTouched;
    case 'goal-unreached':
      return isTouched;
    case 'unmoved': {
      const isAt = (place) => (it) =>
        it.word && it.name === place.name && it.x === place.x && it.y === place.y;
      const ids = never.words.flatMap((place) => start.entities().filter(isAt(place))).map(({ id }) => id);
      return events.some(
        ({ kind, id }) => ['move', 'destroy', 'transform'].includes(kind) && ids.includes(id),
      );
    }
  }
}

/** A goal's sentence lies at the foot of the board, whole or with a gap, and its object anywhere or nowhere. */
const levels = fc
  .tuple(randomLevels({ sentences: 2, rows: 2, pieces: 3, columns: 4 }), fc.nat(1), fc.nat(4), fc.nat(3))
  .map(([level, gap, x, y]) => {
    const piece = (name, type, at, row) => ({ name, type, x: at, y: row, heading: 'right' });
    const row = level.height - 2;
    const sentence = ['KEY', 'IS', 'WIN'].map((name, at) =>
      piece(name, 'word', at + (at === 2 ? gap : 0), row),
    );
    const key = x < 4 ? [piece('KEY', 'object', x, y)] : [];
    return { ...level, pieces: [...level.pieces, ...sentence, ...key] };
  });

test('breadth-first search refutes nothing that it says of random boards', () => {
  const tally = {};
  const check = (level) => {
    const start = new Simulation(level);
    let looks = 0;
    const nevers = explainUnsolvable(start, { seconds: 30, clock: () => looks++ });
    if (nevers.length === 0) return;
    const refuted = new Set(nevers.filter((never) => refutes(never, start, start, [])));
    const { shortest } = breadthFirst(level, 60, (simulation, events) => {
      for (const never of nevers) if (refutes(never, start, simulation, events)) refuted.add(never);
    });
    expect([shortest, ...refuted]).toEqual([null]);
    for (const { kind } of nevers) tally[kind] = (tally[kind] ?? 0) + 1;
  };
  fc.assert(fc.property(levels, check), { seed: 7, numRuns: 40 });
  expect(Object.keys(tally).length).toBeGreaterThan(5);
}, 60_000);
