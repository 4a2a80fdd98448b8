import { describe, expect, test } from 'vitest';
import { game, plays } from '../testing/game.ts';

const CAT = 'MIAU IS SELECT';

describe('SELECT', () => {
  plays([
    [CAT, 'miau line line .', 'RRR', '. line miau+line .'],
    [CAT, 'miau ~line:open ~line', 'RR', '. miau+line .'],
    [CAT, 'miau @a:open @b', 'RR', '. miau+level level'],
    [CAT, 'miau ~line:open:wins=1', 'R', 'miau line'],
    [CAT, 'miau ~rock:open', 'R', '. miau+rock'],
    [`${CAT} / ROCK IS PUSH / WALL IS STOP`, 'miau line+rock line+wall', 'RR', '. line+rock miau+line+wall'],
    [`${CAT} AND STILL`, 'miau line', 'R', 'miau line'],
    [`${CAT} AND REVERSE`, 'line miau line', 'R', 'line+miau . line'],
    [`${CAT} / ROCK IS MOVE`, 'rock@a:open+miau . .', 'W', '. rock+miau .'],
    [`${CAT} / LEVEL IS LEVEL / ROCK IS KEY`, 'miau . / line rock@a:open', 'DR', '. . / line miau+key'],
    ['ROCK IS PUSH', 'cursor ~line:open', 'R', '. cursor+line'],
    ['ROCK IS PUSH', 'cursor line', 'R', 'cursor line'],
  ]);

  test('a cursor neither wins nor dies, and yet is something to steer', () => {
    const played = game(`${CAT} / FLAG IS WIN AND DEFEAT`, 'miau line+flag').play('R');
    expect([played.status, played.simulation.anythingIsYou()]).toEqual(['playing', true]);
    played.shows('. miau+line+flag');
  });

  test('waiting asks to enter each open icon of the cell', () => {
    const played = game(CAT, '@a:open+@b+rock@c:open+miau').play('W');
    const [{ icons }] = played.events.filter(({ kind }) => kind === 'enter');
    const entered = played.simulation.entities().filter(({ id }) => icons.includes(id));
    expect(entered.map(({ icon }) => icon.to)).toEqual(['a', 'c']);
  });

  test('a changed icon reverts to an icon, and keeps its link', () => {
    const played = game('ROCK IS REVERT', 'rock@a:open').play('W').shows('level');
    expect(played.all('level')[0].icon.to).toBe('a');
  });
});

describe('what a level becomes', () => {
  const remainsOf = (rules) => game(rules).play('W').simulation.levelState().remains;

  test.each([
    ['LEVEL IS ROCK AND KEY', ['object ROCK', 'object KEY']],
    ['LEVEL IS TEXT', ['word LEVEL']],
    ['LEVEL WRITE WIN', ['word WIN']],
    ['LEVEL IS EMPTY', []],
    ['LEVEL IS REVERT', ['object LEVEL']],
  ])('%s', (rules, expected) => {
    expect(remainsOf(rules).map(({ type, name }) => `${type} ${name}`)).toEqual(expected);
  });

  test.each([
    [49, 'transformed'],
    [50, 'too-complex'],
  ])('%i results end as %s', (amount, status) => {
    expect(game(Array(amount).fill('LEVEL IS ROCK').join(' / ')).play('W').status).toBe(status);
  });
});
