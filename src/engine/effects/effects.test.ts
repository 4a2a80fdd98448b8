import { describe, expect, test } from 'vitest';
import { game } from '../testing/game.ts';

/** Each row is the rules, the board, and the board after one wait. */
function waits(rows) {
  test.each(rows)('%s on %s', (rules, before, after) => {
    expect(game(rules, before).play('W').shows(after).status).toBe('playing');
  });
}

/** Each row is the rules, the board, and the status after one wait. */
function endings(rows) {
  test.each(rows)('%s on %s is %s', (rules, board, status) => {
    expect(game(rules, board).play('W').status).toBe(status);
  });
}

describe('transformation', () => {
  waits([
    ['ROCK IS KEY', 'rock:up', 'key:up'],
    ['ROCK IS KEY AND BOX AND BOX', 'rock', 'key+box+box'],
    ['ROCK IS KEY / KEY IS ROCK', 'rock key', 'key rock'],
    ['ROCK IS KEY / KEY IS BOX', 'rock', 'key'],
    ['ROCK IS KEY / ROCK IS ROCK / ROCK WRITE WIN', 'rock', 'rock'],
    ['ROCK IS KEY / ROCK ON ICE IS ROCK', 'rock ice+rock', 'key ice+rock'],
    ['ROCK IS KEY AND BOX / ROCK IS NOT KEY', 'rock', 'box'],
    ['ROCK IS NOT ROCK / ROCK IS ROCK', 'rock', '.'],
    ['ROCK IS EMPTY / ROCK IS SAFE AND HAS KEY', 'rock', '.'],
    ['ROCK IS TEXT', 'rock', 'ROCK'],
    ['TEXT ON ICE IS KEY', 'ice+WIN', 'ice+key'],
    ['ROCK WRITE WIN AND KEY', 'rock', 'WIN+KEY'],
    ['ROCK WRITE WIN / ROCK IS NOT TEXT', 'rock', 'rock'],
    ['ROCK IS ALL / ROCK IS NOT BOX', 'rock rock+rock key', 'rock+key rock+rock+key key'],
    ['TEXT ON ICE IS ALL', 'ice+WIN key', 'ice+key key'],
    ['ROCK IS LEVEL', 'rock', 'level'],
    ['ROCK IS GROUP', 'rock', 'rock'],
    ['EMPTY IS KEY', '. rock .', 'key rock key'],
    ['EMPTY IS KEY / EMPTY IS EMPTY', '. rock', '. rock'],
  ]);

  test('the first result keeps the ID and counts as youngest', () => {
    const change = game('ROCK IS KEY AND BOX', 'rock ice');
    const [{ id }] = change.all('rock');
    change.play('W');
    expect(change.simulation.entities().slice(-2)).toMatchObject([{ id, name: 'KEY' }, { name: 'BOX' }]);
    expect(change.events.at(-1)).toMatchObject({ kind: 'create', cause: 'transform', source: id });
  });

  test('a new thing waits a turn', () => {
    game('MIAU IS YOU AND WEAK AND HAS ROCK / ROCK IS KEY', 'miau')
      .play('L')
      .shows('rock')
      .play('W')
      .shows('key');
  });

  test('doubling each turn stops at six to a cell', () => {
    const doubling = game('ROCK IS KEY AND KEY / KEY IS ROCK AND ROCK', 'rock')
      .play('WW')
      .shows('rock+rock+rock+rock');
    expect(doubling.play('W30').all('rock')).toHaveLength(6);
  });
});

describe('overlaps', () => {
  waits([
    ['ROCK IS DONE AND SAFE AND HAS KEY', 'rock', '.'],
    ['ROCK IS MORE / TREE IS STOP', 'tree rock . . / . ice', 'tree rock rock / . ice+rock'],
    ['WATER IS SINK', 'water water+rock+key', 'water'],
    ['WATER IS SINK / ROCK IS SAFE', 'water+rock', 'rock'],
    ['WATER IS SINK / ROCK IS FLOAT', 'water+rock', 'water+rock'],
    ['WATER IS SINK / ROCK ON WATER HAS KEY AND KEY', 'water+rock', 'key+key'],
    ['ROCK IS WEAK', 'rock rock+key', 'rock key'],
    ['ROCK IS WEAK AND HAS TEXT AND EMPTY', 'rock+key', 'key+ROCK'],
    ['KEY IS BOX / BOX IS WEAK', 'rock+key', 'rock'],
    ['KEY MAKE BOX / BOX IS WEAK / KEY IS FLOAT', 'rock+key', 'rock+key+box'],
    ['ICE IS MELT / FIRE IS HOT', 'ice ice+fire', 'ice fire'],
    ['ICE IS MELT AND HOT', 'ice', '.'],
    ['ROCK IS WEAK AND HAS FIRE / ICE IS MELT / FIRE IS HOT', 'ice+rock', 'fire'],
    ['MIAU IS YOU / SKULL IS DEFEAT', 'miau+skull rock+skull', 'skull rock+skull'],
    ['MIAU IS YOU AND DEFEAT', 'miau', '.'],
    ['MIAU IS YOU / SKULL IS DEFEAT AND WEAK AND SAFE', 'miau+skull', 'miau+skull'],
    ['KEY IS OPEN / DOOR IS SHUT', 'key+key+door+door', 'key'],
    ['KEY AND BOX IS OPEN / DOOR IS SHUT', 'key+box+door', '.'],
    ['DOOR IS OPEN AND SHUT', 'door', '.'],
    ['MIAU EAT GROUP / KEY IS GROUP', 'miau+key+key+box', 'miau+box'],
    ['MIAU EAT ALL / MIAU EAT NOT BOX', 'miau+key+box', 'miau+box'],
    ['ROCK MAKE KEY AND KEY AND TEXT', 'rock:up key+rock', 'rock:up+key:up+ROCK:up key+rock+ROCK'],
    ['ROCK MAKE KEY', 'rock+rock', 'rock+rock+key+key'],
    ['MIAU IS YOU AND MAKE SKULL / SKULL IS DEFEAT', 'miau', 'miau+skull'],
    ['MIAU IS YOU / STAR IS BONUS', 'miau+star star', 'miau star'],
    ['EMPTY MAKE KEY', '. rock .', 'key rock key'],
    ['EMPTY IS HOT AND MELT / EMPTY HAS KEY', '. rock rock rock rock', 'key rock rock rock rock'],
  ]);

  endings([
    ['MIAU IS YOU / FLAG IS WIN', 'miau+flag', 'won'],
    ['MIAU IS YOU AND WIN AND SLEEP', 'miau', 'won'],
    ['MIAU IS YOU / FLAG IS WIN AND FLOAT', 'miau+flag', 'playing'],
    ['MIAU IS YOU / FLAG IS WIN AND DEFEAT', 'miau+flag', 'playing'],
    ['MIAU IS YOU AND MAKE FLAG / FLAG IS WIN', 'miau', 'won'],
    ['MIAU IS YOU / WATER IS SINK', 'FLAG IS WIN+water / miau+flag', 'won'],
    ['EMPTY IS YOU AND WIN', '.', 'won'],
    ['EMPTY IS YOU AND WIN AND DEFEAT', '.', 'playing'],
  ]);

  test('END wins with the ending', () => {
    const { simulation } = game('MIAU IS YOU / STAR IS END', 'miau star').play('R');
    expect([simulation.status, simulation.levelState().ending]).toEqual(['won', true]);
  });

  test('nothing happens before the first input, or after the last', () => {
    const idle = game('MIAU IS YOU AND WIN / ROCK IS KEY', 'miau rock').shows('miau rock');
    expect(idle.status).toBe('playing');
    expect(idle.play('WR').events).toEqual([]);
  });
});

describe('layers are remembered between notings', () => {
  test('a condition that starts to hold mid-turn does not lift a rider off its shifter', () => {
    game('MIAU IS YOU / ICE IS SHIFT / MIAU ON ICE IS FLOAT', 'miau ice .').play('R').shows('. ice miau');
  });

  test('but it counts by the time of the overlaps', () => {
    game('MIAU IS YOU / WATER IS SINK / MIAU ON WATER IS FLOAT', 'miau water')
      .play('R')
      .shows('. miau+water');
  });
});

describe('direction words', () => {
  waits([
    ['ROCK IS UP AND MOVE', 'rock .', '. rock:up'],
    ['ROCK IS UP AND LEFT AND LEFT', 'rock', 'rock:left'],
    ['ROCK IS UP AND DOWN', 'rock rock:down', 'rock:down rock:up'],
    ['ROCK IS UP AND SLEEP', 'rock', 'rock:right'],
    ['BOX MAKE ROCK / ROCK IS RIGHT', 'box:up', 'box:up+rock'],
  ]);
});

describe('TELE', () => {
  waits([
    ['STAR IS TELE / WALL IS STOP', 'star+rock:up . star+wall', 'star+wall . rock:up+star'],
    ['STAR IS TELE', 'star+rock', 'star+rock'],
    ['STAR AND ICE IS TELE', 'star+rock ice', 'star+rock ice'],
    ['STAR IS TELE AND FLOAT', 'star+rock star', 'star+rock star'],
    ['TEXT IS TELE', 'rock', 'rock'],
  ]);

  test('with several partners each is drawn, and undo rewinds the draw', () => {
    const { simulation } = game('STAR IS TELE', 'star+rock star star star');
    const visit = () => Array.from({ length: 30 }, () => simulation.step('W')[0].to.x);
    const first = visit();
    expect(new Set(first).size).toBe(4);
    while (simulation.undo());
    expect(visit()).toEqual(first);
  });
});

describe('LEVEL', () => {
  endings([
    ['LEVEL IS WIN / MIAU IS YOU', 'miau', 'won'],
    ['LEVEL IS WIN / MIAU IS YOU AND FLOAT', 'miau', 'playing'],
    ['LEVEL IS WIN AND YOU', '.', 'won'],
    ['LEVEL IS YOU / FLAG IS WIN', 'flag', 'won'],
    ['LEVEL IS YOU / FLAG IS WIN AND DEFEAT', 'flag', 'destroyed'],
    ['LEVEL IS WEAK', '.', 'destroyed'],
    ['LEVEL IS SINK AND FLOAT', '.', 'playing'],
    ['LEVEL IS SINK AND SAFE', '.', 'playing'],
    ['LEVEL IS MELT / FIRE IS HOT', 'fire', 'destroyed'],
    ['LEVEL IS MELT / FIRE IS HOT', '.', 'playing'],
    ['LEVEL IS SHUT / KEY IS OPEN', 'key', 'destroyed'],
    ['LEVEL IS OPEN / DOOR IS SHUT', 'door', 'destroyed'],
    ['LEVEL IS ROCK', '.', 'transformed'],
    ['LEVEL IS ROCK / LEVEL IS LEVEL', '.', 'playing'],
    ['LEVEL IS ROCK / MIAU IS YOU AND WIN', 'miau', 'won'],
    ['LEVEL NEAR KEY IS WEAK', 'key', 'destroyed'],
    ['LEVEL ON KEY IS WEAK', '.', 'playing'],
    ['LEVEL FACING KEY IS WEAK', 'key', 'playing'],
  ]);

  waits([
    ['LEVEL IS DEFEAT / MIAU IS YOU', 'miau rock', '. rock'],
    ['LEVEL IS HOT / ICE IS MELT', 'ice rock', '. rock'],
    ['LEVEL EAT ICE', 'ice rock', '. rock'],
    ['LEVEL IS SHIFT / TEXT IS FLOAT', 'rock / .', '. / rock:down'],
  ]);

  test.each([
    ['LEVEL IS YOU', 'L', { slideX: -1, heading: 'left', quarterTurns: 0 }],
    ['LEVEL IS MOVE', 'WW', { slideY: 2 }],
    ['LEVEL IS FALL', 'W', { slideY: 1 }],
    ['LEVEL IS PUSH / MIAU IS YOU', 'L', { slideX: -1, heading: 'left' }],
    ['LEVEL IS UP', 'W', { heading: 'up', quarterTurns: 2 }],
    ['LEVEL WRITE WIN', 'W', { became: ['WIN'] }],
  ])('%s changes the picture alone', (rules, moves, state) => {
    expect(game(rules, 'miau').play(moves).shows('miau').simulation.levelState()).toMatchObject(state);
  });

  test('LEVEL IS TELE scatters its layer', () => {
    const { events } = game('LEVEL IS TELE / TEXT IS FLOAT', 'rock rock rock / . / . / .').play('W');
    expect(events.filter((event) => event.cause === 'teleport').length).toBeGreaterThan(1);
  });
});
