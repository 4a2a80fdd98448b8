import { describe, expect, test } from 'vitest';
import { game, plays } from '../testing/game.ts';

const YOU = 'MIAU IS YOU';

describe('TURN', () => {
  plays([
    ['ROCK IS TURN', 'rock', 'W', 'rock:down'],
    ['ROCK IS DETURN AND DETURN AND TURN', 'rock', 'W', 'rock:up'],
    ['ROCK IS TURN AND UP', 'rock:left', 'W', 'rock:right'],
    ['ROCK IS TURN AND SLEEP', 'rock:up', 'W', 'rock:up'],
    ['BOX MAKE ROCK / ROCK IS TURN', 'box', 'W', 'box+rock:down'],
  ]);
});

describe('FOLLOW', () => {
  const FOLLOW = 'ROCK FOLLOW KEY';
  plays([
    [FOLLOW, 'key . rock . . key', '', 'key . rock:left . . key'],
    [FOLLOW, 'key . rock:up . key', 'W', 'key . rock:right . key'],
    [`${FOLLOW} AND BOX`, 'box . rock . key', 'W', 'box . rock:left . key'],
    [FOLLOW, 'rock . / . key', 'W', 'rock:down / . key'],
    [FOLLOW, 'rock:up+key', 'W', 'rock:up+key'],
    [`${FOLLOW} AND IS SLEEP`, 'key rock', 'W', 'key rock:right'],
    [FOLLOW, 'key rock:up key', 'W', 'key rock:left key'],
    [`${FOLLOW} AND IS TURN AND TURN AND AUTO AND STILL`, 'key rock key', 'WW', 'key rock:left key'],
    [
      'ROCK FOLLOW EMPTY',
      'box box box / . rock box / box box box',
      'W',
      'box box box / . rock:left box / box box box',
    ],
  ]);

  test('it keeps to the neighbour that it remembers', () => {
    const { events } = game(`${FOLLOW} AND IS UP`, 'key rock key').play('WW');
    expect(events).toMatchObject([{ heading: 'right', rule: FOLLOW }, { heading: 'up' }]);
  });

  test('among many, it picks as it would among few', () => {
    const keys = 'key '.repeat(30);
    game(FOLLOW, `${keys} / . / . . . rock / . / ${keys}`).shows(
      `${keys} / . / . . . rock:down / . / ${keys}`,
    );
  });
});

describe('BACK', () => {
  const ON_ICE = `${YOU} / MIAU NEAR ICE IS BACK`;
  const walk = (moves) =>
    game('ROCK IS MOVE / ROCK WITHOUT KEY IS BACK / KEY IS WEAK', 'rock . . key . . .')
      .play(moves)
      .all('rock')[0].x;

  test('it pauses, retraces a turn at a time, and then goes on as usual', () => {
    expect(['W3', 'W4', 'W5', 'W6', 'W7', 'W8', 'W9', 'W10'].map(walk)).toEqual([3, 4, 4, 3, 2, 1, 0, 1]);
  });

  plays([
    [ON_ICE, 'miau . . . ice', 'RRRW', '. . . miau ice'],
    [ON_ICE, 'miau . . . ice', 'RRRWW', '. . miau . ice'],
    [ON_ICE, 'miau . . . ice', 'RRRWWW', '. . miau . ice'],
    ['ROCK IS KEY / KEY IS BACK AND UP / ROCK ON ICE IS ROCK', 'rock:down', 'WWW', 'rock:down'],
    ['BOX MAKE KEY / KEY IS BACK AND HAS ROCK / BOX IS WEAK', 'box', 'WWW', '.'],
  ]);

  test('it takes nothing back in the turn that breaks the sentence', () => {
    game(`${YOU} / ROCK IS MOVE`, '. . miau / ROCK IS BACK / . / rock . . .')
      .play('WD')
      .shows('. / ROCK IS miau / . . BACK / . . rock');
  });

  test('nor in the turn that its own step ends the condition', () => {
    game(`${YOU} / MIAU ON ICE IS BACK`, 'miau ice .').play('RR').shows('. ice miau');
  });

  test('what a transformation replaced returns with its ID', () => {
    const change = game('ROCK IS KEY / KEY IS BACK', 'rock');
    const [{ id }] = change.all('rock');
    expect(change.play('WWW').all('rock')).toMatchObject([{ id }]);
  });

  test('two pasts make two positions', () => {
    const hashAfter = (moves) => game(`${YOU} / . BACK`, 'miau . .').play(moves).simulation.hash();
    expect(hashAfter('RLR')).not.toBe(hashAfter('R'));
  });
});

describe('BOOM', () => {
  plays([
    ['ROCK IS BOOM', 'key rock+key', 'W', 'key'],
    ['ROCK IS BOOM AND BOOM / BOX IS FLOAT', '. / key key rock box / . . key', 'W', '. / key . . box'],
    ['ROCK IS BOOM AND SAFE / KEY HAS BOX', 'rock+key', 'W', 'rock+box'],
    ['ROCK IS BOOM AND SAFE / KEY HAS BOX', 'rock+key', 'WW', 'rock'],
    ['EMPTY NEAR ROCK IS BOOM AND BOOM', '. / . / key . rock', 'W', '.'],
  ]);

  test('LEVEL IS BOOM destroys the level', () => {
    expect(game('LEVEL IS BOOM').play('W').status).toBe('destroyed');
  });
});

describe('REVERT and BECOME', () => {
  plays([
    ['ROCK IS KEY / KEY IS BOX / BOX IS REVERT AND ICE', 'rock', 'WWW', 'rock'],
    ['BOX IS REVERT AND ICE', 'box', 'W', 'ice'],
    ['ROCK IS KEY / KEY IS REVERT AND KEY', 'rock', 'WW', 'key'],
    [
      'EMPTY NEXTTO BOX IS KEY / KEY IS REVERT',
      'ice ice / box . / ice ice',
      'WW',
      'ice ice / box . / ice ice',
    ],
    ['BOX MAKE KEY / KEY IS REVERT', 'box', 'WW', 'box+key'],
    ['ROCK BECOME KEY / ROCK IS ROCK', 'rock', 'W', 'key'],
    ['ROCK BECOME KEY / ROCK IS BOX', 'rock', 'W', 'box+key'],
    ['ROCK BECOME ROCK AND KEY', 'rock', 'WW', 'key+rock+key'],
    ['ROCK BECOME KEY / ROCK IS NOT KEY', 'rock', 'W', 'key'],
    ['ROCK IS KEY / ROCK BECOME NOT KEY', 'rock', 'W', 'key'],
    ['ROCK BECOME NOT ROCK / ROCK IS ROCK', 'rock', 'W', '.'],
  ]);
});

describe('BROKEN', () => {
  plays([
    [`${YOU} / ROCK IS STOP AND KEY AND BROKEN`, 'miau rock', 'R', '. miau+rock'],
    [`${YOU} / TEXT IS BROKEN`, 'miau WIN .', 'R', '. miau+WIN'],
    [
      'ROCK IS GROUP AND BROKEN / KEY NEAR GROUP IS BOX / ICE NEAR ROCK IS BOX',
      'key rock ice',
      'W',
      'key rock box',
    ],
    ['ROCK IS MOVE / ROCK ON ICE IS BROKEN / ROCK ON ICE IS KEY', 'rock ice', 'W', '. ice+key'],
    ['ROCK IS MOVE / ROCK ON ICE IS BROKEN', 'rock ice .', 'WW', '. rock+ice'],
    [`${YOU} / EMPTY IS STOP / EMPTY NEAR ICE IS BROKEN`, 'miau . ice . . .', 'RRRR', '. . ice miau'],
  ]);

  test('a BROKEN object is no word', () => {
    expect(game('ROCK IS WORD AND BROKEN', 'rock IS WIN').play('W').rules).not.toContain('ROCK IS WIN');
  });
});

describe('ALL IS DONE', () => {
  test.each([
    ['ALL IS DONE', 'rock key level', 'won'],
    ['ALL IS DONE', '.', 'playing'],
    ['ALL IS DONE / KEY IS NOT DONE', 'rock key', 'playing'],
    ['ROCK IS DONE', 'rock', 'playing'],
  ])('%s on %s is %s', (rules, board, status) => {
    const { simulation } = game(rules, board).play('W');
    expect([simulation.status, simulation.levelState().ending]).toEqual([status, status === 'won']);
  });
});

describe('PLAY', () => {
  const notes = (rules, board) =>
    game(rules, board)
      .play('W')
      .events.map(({ note, pitch, voice }) => `${note} ${pitch} ${voice}`);

  test.each([
    ['ROCK PLAY [A] [4]', 'rock rock', ['A4 69 ROCK']],
    ['ROCK PLAY [C] [SHARP] [6] AND [E] [FLAT]', 'rock', ['CSHARP6 85 ROCK', 'EFLAT 75 ROCK']],
    ['ROCK PLAY [C] [7]', 'rock', ['C 72 ROCK']],
    ['ROCK PLAY [H]', 'rock', []],
    ['ROCK PLAY [C] / ROCK ON ICE PLAY NOT [C]', 'ice+rock', []],
    ['KEY PLAY [C]', 'rock', []],
  ])('%s on %s', (rules, board, heard) => {
    expect(notes(rules, board)).toEqual(heard);
  });

  test('a note is no turn', () => {
    expect(game('ROCK PLAY [C]', 'rock').play('W').simulation.turn).toBe(0);
  });
});
