import { describe, expect, test } from 'vitest';
import { definitionFaults, Simulation } from './index.ts';
import { game, levelOf } from './testing/game.ts';

const WORDS = {
  WAXY: ['THIS IS PUSH', 'THIS NEAR FIRE IS MELT AND HOT'],
  SLY: ['THIS IS WAXY AND GROUP', 'THIS FEAR THIS'],
  BOLD: ['THIS IS NOT WAXY'],
};
const YOU = 'MIAU IS YOU';

test.each([
  [`${YOU} / ROCK IS WAXY`, 'miau rock . . fire', 'R', '. miau rock . fire'],
  [`${YOU} / ROCK IS WAXY`, 'miau rock . fire', 'R', '. miau . fire'],
  [`${YOU} / ROCK ON ICE IS WAXY`, 'miau ice+rock . .', 'RR', '. ice miau+rock'],
  [`${YOU} / ROCK IS WAXY / ROCK ON ICE IS NOT WAXY`, 'miau rock ice', 'RR', '. . miau+rock+ice'],
  [`${YOU} / ROCK IS WAXY AND NOT PUSH`, 'miau rock .', 'R', '. miau+rock'],
  [`${YOU} / ROCK IS WAXY AND BOLD`, 'miau rock .', 'R', '. miau+rock'],
  [`${YOU} / ROCK IS SLY`, 'miau rock .', 'R', '. miau rock'],
  ['ALL IS SLY', '. rock rock key .', 'W', 'rock . . rock key'],
  ['ROCK IS SLY / GROUP IS KEY', 'rock', 'W', 'key'],
  ['ROCK IS SLY / ROCK FEELING WAXY IS KEY', 'rock', 'W', 'key'],
  [`${YOU} / BOX MIMIC ROCK / ROCK IS WAXY`, 'miau box .', 'R', '. miau box'],
  [`${YOU} / ROCK IS [W] [A] [X] [Y]`, 'miau rock .', 'R', '. miau rock'],
])('%s on %s, after %s', (rules, before, moves, after) => {
  expect(game(rules, before, WORDS).play(moves).shows(after).status).toBe('playing');
});

test('an event names the sentence on the board', () => {
  expect(game(`${YOU} / ROCK IS SLY`, 'miau rock .', WORDS).play('R').events[0]).toMatchObject({
    cause: 'push',
    rule: 'ROCK IS SLY',
  });
});

test('ALL wins by a word that means DONE', () => {
  expect(game('ALL IS GONE', 'rock', { GONE: ['THIS IS DONE'] }).play('W').status).toBe('won');
});

test('a word that means WORD cannot hold itself up', () => {
  const words = game(`${YOU} / . / rock IS READ / .`, '. / ROCK IS READ / miau', { READ: ['THIS IS WORD'] });
  expect(words.rules).toHaveLength(3);
  expect(words.play('U').rules).toEqual([YOU]);
});

test("a pack's noun takes the place of a word with its name", () => {
  const level = levelOf('MIAU IS BOOM / miau');
  const simulation = new Simulation({ ...level, nouns: [...level.nouns, 'BOOM'] });
  simulation.step('W');
  expect(simulation.entities().at(-1)).toMatchObject({ name: 'BOOM', type: 'object' });
});

describe('a definition is refused', () => {
  const faultsOf = (words) => definitionFaults(levelOf('.', words));

  test.each([
    [{ A: ['THIS IS PSUH'] }, { kind: 'unknown-word', text: 'PSUH', rule: 0 }],
    [{ A: ['THIS IS PUSH', 'THIS IS'] }, { kind: 'no-sentence', rule: 1 }],
    [{ A: ['THIS IS PUSH STOP'] }, { kind: 'no-sentence' }],
    [{ A: ['ROCK IS PUSH'] }, { kind: 'not-about-this' }],
    [{ A: ['NOT THIS IS PUSH'] }, { kind: 'not-about-this' }],
    [
      { A: ['THIS IS B'], B: ['THIS IS NOT A'] },
      { kind: 'cycle', path: ['A', 'B', 'A'] },
    ],
  ])('%j', (words, fault) => {
    expect(faultsOf(words)).toMatchObject([{ word: 'A', ...fault }]);
  });

  test('when it doubles too often, without being expanded', () => {
    const chain = Array.from({ length: 60 }, (_, at) => [
      `W${at}`,
      [at === 0 ? 'THIS IS PUSH' : `THIS IS W${at - 1} AND W${at - 1}`],
    ]);
    expect(faultsOf(Object.fromEntries(chain))[0]).toMatchObject({ kind: 'too-large', word: 'W7' });
  });

  test('and no other is', () => {
    expect(faultsOf({ ...WORDS, TUNED: ['THIS PLAY CSHARP'] })).toEqual([]);
  });
});
