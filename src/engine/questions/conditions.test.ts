import { describe, expect, test } from 'vitest';
import { game, plays } from '../testing/game.ts';

/** Which rocks are RED, oldest first, as a row of 1s and 0s. */
function redRocks(rules, board) {
  return game(rules, board)
    .all('rock')
    .map(({ properties }) => Number(properties.includes('RED')))
    .join('');
}

test.each([
  ['ROCK NEXTTO KEY IS RED', 'rock rock / rock key+rock', '0110'],
  ['ROCK NEXTTO KEY AND KEY IS RED', 'rock key rock key', '01'],
  ['ROCK ABOVE KEY IS RED', 'rock / box / key / rock', '10'],
  ['ROCK BELOW KEY IS RED', 'rock / box / key / rock', '01'],
  ['ROCK BESIDELEFT KEY IS RED', 'rock box key rock', '10'],
  ['ROCK BESIDERIGHT KEY IS RED', 'rock box key rock', '01'],
  ['ROCK ABOVE EMPTY IS RED', 'rock rock / . box', '10'],
  ['ROCK FACEDBY KEY IS RED', 'rock key rock', '01'],
  ['ROCK FACEDBY NOT KEY IS RED', 'key rock box rock WIN rock', '010'],
  ['ROCK SEEING KEY IS RED / BOX IS STOP', 'rock . ice key / rock box key / rock box+key', '101'],
  ['ROCK SEEING KEY IS RED / BOX IS STOP AND HIDE', 'rock box key', '1'],
  ['ROCK SEEING KEY IS RED / KEY IS HIDE', 'rock key', '0'],
  ['ROCK SEEING KEY AND BOX IS RED / BOX IS PUSH AND PHANTOM', 'rock box key', '1'],
  ['ROCK SEEING EMPTY IS RED / KEY IS HIDE', 'rock key WIN / rock box WIN', '10'],
  ['ROCK FEELING BLUE IS RED / ROCK ON ICE IS BLUE', 'rock ice+rock', '01'],
  ['ROCK FEELING PUSH IS RED / ROCK IS PUSH / ROCK ON ICE IS NOT PUSH', 'rock ice+rock', '10'],
  ['ROCK FEELING NOT HOT IS RED / ROCK IS HOT / ROCK ON ICE IS SAFE', 'rock ice+rock', '01'],
  ['ROCK FEELING RED IS RED', 'rock', '0'],
  ['ROCK FEELING BLUE IS RED / ROCK FEELING RED IS BLUE', 'rock', '0'],
  ['POWERED ROCK IS RED / KEY IS POWER', 'rock . key', '1'],
  ['POWERED ROCK IS RED / KEY IS POWER', 'rock', '0'],
  ['POWERED2 ROCK IS RED / KEY IS POWER', 'rock key', '0'],
  ['POWERED3 ROCK IS RED / POWERED LEVEL IS POWER3 / EMPTY IS POWER', 'rock', '1'],
  ['POWERED ROCK IS RED AND POWER', 'rock', '0'],
  ['ROCK IS GROUP / GROUP2 IS RED', 'rock', '0'],
  ['ROCK ON ICE IS GROUP / GROUP2 IS GROUP3 / GROUP IS GROUP2 / GROUP3 IS RED', 'rock ice+rock', '01'],
  ['ROCK ON ICE IS GROUP / GROUP IS GROUP2 / GROUP2 IS GROUP / GROUP2 IS RED', 'rock ice+rock', '01'],
  ['KEY IS GROUP2 / ROCK NEAR GROUP2 IS RED', 'rock . rock key', '01'],
  ['ROCK MIMIC KEY / KEY ON ICE IS RED', 'rock ice+rock', '01'],
  ['ROCK ON ICE MIMIC KEY / KEY IS RED', 'rock ice+rock', '01'],
  ['ROCK MIMIC KEY / KEY MIMIC BOX / BOX IS RED', 'rock', '0'],
  ['ROCK MIMIC KEY / KEY IS GROUP / GROUP IS RED', 'rock', '1'],
  ['ROCK MIMIC KEY / KEY IS NOT RED / ROCK IS RED', 'rock', '0'],
  ['ROCK MIMIC KEY / NOT ROCK IS RED', 'rock', '1'],
  ['ROCK MIMIC KEY / KEY IS RED / ROCK ON ICE MIMIC NOT KEY', 'rock ice+rock', '10'],
])('%s on %s', (rules, board, red) => {
  expect(redRocks(rules, board)).toBe(red);
});

describe('MIMIC', () => {
  plays([
    ['ROCK MIMIC ROCK / ROCK IS MOVE', 'rock . .', 'W', '. . rock'],
    ['ROCK MIMIC KEY / KEY IS KEY', 'rock key', 'W', 'key key'],
    ['MIAU IS YOU / ROCK MIMIC TEXT', 'miau rock .', 'R', '. miau rock'],
  ]);
});

describe('POWERED is worked out when first needed, and kept until a reading', () => {
  const PLATE = 'MIAU IS YOU / ICE ON MIAU IS POWER / POWERED ROCK IS MOVE';
  plays([
    [PLATE, 'miau ice / rock .', 'R', '. miau+ice / . rock'],
    [`${PLATE} / NOT POWERED MIAU IS SLEEP`, 'miau+ice . / rock .', 'R', 'ice miau / . rock'],
  ]);
});

test('the level finds what is inside it, but sees nothing there', () => {
  const isRed = (condition) =>
    game(`LEVEL ${condition} KEY IS RED`, 'key').simulation.levelState().properties.includes('RED');
  expect(['NEXTTO', 'ABOVE', 'BESIDELEFT', 'SEEING', 'FACEDBY'].map(isRed)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

describe('chance', () => {
  const rocks = 'rock '.repeat(20);
  const turns = (rules, count) => {
    const dice = game(rules, rocks);
    return Array.from({ length: count }, () => dice.play('W').all('rock'))
      .flat()
      .map(({ properties }) => properties);
  };

  test.each([
    ['OFTEN', 3 / 4],
    ['SELDOM', 1 / 6],
    ['NOT OFTEN', 1 / 4],
    ['OFTEN AND OFTEN', 9 / 16],
  ])('%s holds at its rate', (prefix, rate) => {
    const draws = turns(`${prefix} ROCK IS RED`, 100);
    expect(draws.filter((properties) => properties.includes('RED')).length / draws.length).toBeCloseTo(
      rate,
      1,
    );
  });

  test('the rules of one sentence share a draw, and those of two do not', () => {
    const counts = (rules) => new Set(turns(rules, 10).map(({ length }) => length));
    expect(counts('OFTEN ROCK IS RED AND BEST')).toEqual(new Set([0, 2]));
    expect(counts('OFTEN ROCK IS RED / OFTEN ROCK IS BEST')).toEqual(new Set([0, 1, 2]));
  });
});

test('digits spell like letters', () => {
  expect(game('CAT IS [Y] [O] [U] [2]').rules).toContain('CAT IS YOU2');
});
