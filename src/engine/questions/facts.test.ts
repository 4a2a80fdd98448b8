import { describe, expect, test } from 'vitest';
import { game } from '../testing/game.ts';

/** The names of what is RED, oldest first. The rules' own tiles count as one TEXT. */
function red(rules, board) {
  const entities = game(rules, board).simulation.entities();
  const names = entities.filter((entity) => entity.properties.includes('RED'));
  const objects = names
    .filter((entity) => !entity.word)
    .map((entity) => `${entity.name.toLowerCase()}@${entity.x}`);
  return [...(names.some((entity) => entity.word) ? ['TEXT'] : []), ...objects].join(' ');
}

describe('who a noun means', () => {
  test.each([
    ['ALL IS RED', 'rock@0 key@1'],
    ['NOT ROCK IS RED', 'key@1'],
    ['TEXT IS RED', 'TEXT'],
    ['NOT ALL IS RED', 'TEXT'],
    ['NOT TEXT IS RED', 'rock@0 key@1'],
    ['NOT EMPTY IS RED', 'rock@0 key@1'],
    ['LEVEL IS RED', 'level@2'],
    ['NOT LEVEL IS RED', 'rock@0 key@1'],
    ['GROUP IS RED / KEY IS GROUP', 'key@1'],
    ['NOT GROUP IS RED / KEY IS GROUP', 'rock@0'],
    ['GROUP IS RED / ALL NEAR LEVEL AND KEY IS GROUP', 'rock@0'],
    ['NOT GROUP IS RED / ALL NEAR KEY IS GROUP', 'key@1'],
    ['GROUP IS RED / ALL IS GROUP / KEY IS NOT GROUP', 'rock@0'],
    ['ALL IS RED / ALL IS RED / KEY IS NOT RED', 'rock@0'],
    ['ALL IS RED / ALL NEAR ROCK IS NOT RED', 'rock@0'],
  ])('%s', (rules, expected) => expect(red(rules, '. / rock key level')).toBe(expected));
});

describe('conditions', () => {
  test.each([
    ['LONELY ROCK IS RED', 'rock rock+key', 'rock@0'],
    ['NOT LONELY ROCK IS RED', 'rock rock+key', 'rock@1'],
    ['ROCK ON ROCK IS RED', 'rock rock+rock', 'rock@1 rock@1'],
    ['ROCK ON KEY AND KEY IS RED', 'rock+key rock+key+key', 'rock@1'],
    ['ROCK ON NOT BOX AND KEY IS RED', 'rock+key rock+key+ice', 'rock@1'],
    ['ROCK NOT ON KEY IS RED', 'rock+key rock rock+box', 'rock@1 rock@2'],
    ['ROCK ON NOT KEY IS RED', 'rock+key rock+WIN rock+box', 'rock@2'],
    ['ROCK ON TEXT IS RED', 'rock+key rock+WIN', 'rock@1'],
    ['ROCK ON ALL IS RED', 'rock+key rock+key+rock', 'rock@1 rock@1'],
    ['ROCK ON EMPTY IS RED', 'rock', ''],
    ['ROCK ON LEVEL IS RED', 'rock', 'rock@0'],
    ['ROCK ON KEY IS RED / KEY IS FLOAT', 'rock+key', 'rock@0'],
    ['ROCK ON GROUP IS RED / KEY IS GROUP', 'rock+box rock+key', 'rock@1'],
    ['ROCK NEAR KEY IS RED', 'rock rock . rock rock+key / . . key', 'rock@1 rock@3 rock@4'],
    ['ROCK FACING KEY IS RED', 'rock key rock rock:down / . . . key', 'rock@0 rock@3'],
    ['ROCK FACING EMPTY IS RED', 'rock:left rock .', 'rock@1'],
    ['ROCK FACING UP IS RED', 'rock rock:up', 'rock@1'],
    ['ROCK FACING NOT UP IS RED', 'rock rock:up', 'rock@0'],
    ['ROCK WITHOUT KEY IS RED', 'rock', 'rock@0'],
    ['ROCK WITHOUT KEY AND BOX IS RED', 'rock . box', ''],
    ['ALL WITHOUT ROCK IS RED', 'rock key', 'rock@0'],
    ['ROCK NEAR KEY AND ON BOX IS RED', 'rock key rock+box . rock+box', 'rock@2'],
  ])('%s on %s', (rules, board, expected) => expect(red(rules, `. / ${board}`)).toBe(expected));

  test('IDLE holds on a wait alone', () => {
    game('IDLE ROCK IS MOVE', 'rock').play('RR').shows('rock').play('W').shows('. rock');
  });

  test('a wait that changes only looks is still a turn', () => {
    const { simulation } = game('IDLE ROCK IS RED', 'rock').play('WW');
    expect(simulation.turn).toBe(1);
    simulation.undo();
    expect(simulation.entities().find((entity) => !entity.word).properties).toEqual([]);
  });

  test('conditions are tested afresh in each wave', () => {
    game('MIAU IS YOU / MIAU ON ICE IS MOVE', 'miau ice').play('R').shows('. ice miau');
  });
});

test('a NOT rule can cancel the rules that always exist', () => {
  game('MIAU IS YOU', 'miau level').play('R').shows('miau level');
  game('MIAU IS YOU / LEVEL IS NOT STOP', 'miau level').play('R').shows('. miau+level');
  game('MIAU IS YOU / TEXT IS NOT PUSH', 'miau WIN').play('R').shows('. miau+WIN');
});

test.each([
  'HIDE',
  'BEST',
  'SAD',
  'WONDER',
  'ORANGE',
  'YELLOW',
  'LIME',
  'GREEN',
  'CYAN',
  'BLUE',
  'PURPLE',
  'PINK',
  'WHITE',
])('%s is reported, and changes no play', (look) => {
  const looks = game(`MIAU IS YOU AND ${look}`, 'miau').play('R').shows('. miau');
  expect(looks.all('miau')[0].properties).toEqual(['YOU', look]);
});
