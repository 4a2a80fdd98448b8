import { describe, expect, test } from 'vitest';
import { game, plays } from '../testing/game.ts';

describe('things are visited rule by rule', () => {
  plays([
    ['ICE IS SHIFT / BOX IS SHIFT', '. box:left+ice+rock . .', 'W', 'ice:left . box:right rock:right'],
    ['BOX IS SHIFT / ICE IS SHIFT', '. . box:left+ice+rock .', 'W', 'rock:left ice:left . box:right'],
  ]);

  test('sentences go by the age of their first tile, and what ALL adds comes last', () => {
    const firstMover = (rules) => {
      const walkers = game(rules, 'rock . key .').play('W');
      return walkers.simulation.entities().find(({ id }) => id === walkers.events[0].id).name;
    };
    expect(firstMover('KEY IS MOVE / ROCK IS MOVE')).toBe('KEY');
    expect(firstMover('. KEY IS MOVE / ROCK IS MOVE')).toBe('ROCK');
    expect(firstMover('ALL IS MOVE . . / KEY IS MOVE')).toBe('KEY');
  });
});

describe('a chain of pulls', () => {
  plays([
    ['MIAU IS YOU / BOX IS PULL', 'box box+box miau .', 'R', '. box box+box miau'],
    ['MIAU IS YOU / BOX IS PULL', 'box box+WIN box miau .', 'R', '. box+WIN box box miau'],
    ['MIAU IS YOU / BOX IS PULL / WALL IS STOP', 'box wall+miau .', 'R', 'box wall miau'],
  ]);
});

describe('YOU2', () => {
  plays([
    ['MIAU IS YOU / CAT IS YOU2', 'miau . cat .', 'R', '. miau cat'],
    ['MIAU IS YOU / CAT IS YOU2', 'miau . cat .', "R'", 'miau . . cat'],
    ['MIAU IS YOU / CAT IS YOU2', 'miau . .', "R'2", '. . miau'],
    ['MIAU IS YOU / CAT IS YOU2 / FIRE IS DEFEAT', 'miau cat fire', "R'", 'miau . fire'],
    ['MIAU IS YOU / CAT IS YOU2', 'miau . cat .', "R+R'", '. miau cat'],
    ['MIAU IS YOU / CAT IS YOU2 / LEVEL IS AUTO', 'miau . cat .', "R+R'", '. miau . cat'],
  ]);

  test('wins as YOU does', () => {
    expect(game('CAT IS YOU2 / FLAG IS WIN', 'cat flag').play("R'").status).toBe('won');
  });
});

describe('3D', () => {
  plays([
    ['MIAU IS 3D', 'miau . miau .', 'U', '. miau miau'],
    ['MIAU IS 3D', 'miau . miau .', 'DU', 'miau . . miau'],
    ['MIAU IS 3D', 'miau . miau .', 'DDU', '. miau miau'],
    ['MIAU IS 3D', '. miau', 'LLU', 'miau:left'],
    ['MIAU IS 3D', 'miau', 'R', 'miau:down'],
    ['MIAU IS 3D AND SLEEP', 'miau .', 'UR', 'miau:right'],
    ['ALL IS 3D / MIAU ON ICE IS CAT / ICE IS NOT 3D', 'miau ice . rock', 'UU', '. ice cat rock'],
    ['MIAU IS 3D / CAT IS YOU', 'miau . cat', 'L', 'miau:up cat:left'],
  ]);

  test('has a viewer from the start', () => {
    const pair = game('MIAU IS 3D', 'miau miau');
    const [first, second] = pair.all('miau');
    expect(pair.simulation.levelState().viewer).toBe(first.id);
    expect(pair.play('D').simulation.levelState().viewer).toBe(second.id);
  });
});

describe('AUTO, CHILL and NUDGE', () => {
  plays([
    ['ROCK IS AUTO / BOX IS STOP', 'rock . box', 'WWW', '. rock:right box'],
    ['ROCK IS AUTO AND MOVE', 'rock . . . .', 'W', '. . rock'],
    ['ROCK IS AUTO AND MOVE / BOX IS STOP', '. . rock box', 'W', 'rock:left . . box'],
    ['ROCK IS AUTO AND CHILL / BOX IS STOP', '. rock box', 'W', '. rock:right box'],
    ['ROCK IS AUTO AND WEAK / BOX IS STOP', '. rock box', 'W', '. . box'],
    ['ROCK IS AUTO AND NUDGERIGHT AND SLEEP', 'rock .', 'W', 'rock'],
    ['ROCK IS NUDGERIGHT AND NUDGERIGHT / KEY IS PUSH', 'rock:up key:up . .', 'W', '. . rock:up key:right'],
    ['ROCK IS NUDGELEFT AND NUDGERIGHT / KEY IS PUSH', '. rock key .', 'W', '. rock . key'],
    ['ROCK IS NUDGEDOWN / BOX IS STOP', 'rock / box', 'W', 'rock:right / box'],
  ]);

  test('CHILL goes every way in time, and the same way after an undo', () => {
    const stroll = game('ROCK IS CHILL', `${'. . . . . . . / '.repeat(3)} . . . rock ${'/ . '.repeat(3)}`);
    const headings = Array.from({ length: 24 }, () => stroll.play('W').all('rock')[0].heading);
    expect(new Set(headings).size).toBe(4);
    stroll.simulation.undo();
    stroll.simulation.step('W');
    expect(stroll.all('rock')[0].heading).toBe(headings.at(-1));
  });
});

describe('FEAR', () => {
  const FEAR = 'ROCK FEAR KEY';
  plays([
    [FEAR, '. rock key', 'W', 'rock:left . key'],
    [FEAR, 'rock+key . key', 'W', 'rock+key . key'],
    [`${FEAR} AND KEY`, '. . rock key', 'W', 'rock . . key'],
    [`${FEAR} / BOX IS STOP`, 'box rock key / .', 'W', 'box rock:left key'],
    [`${FEAR} AND IS SLEEP`, '. rock key', 'W', '. rock:right key'],
    [`${FEAR} AND IS STILL`, '. rock key', 'W', '. rock:left key'],
    [FEAR, '. / key rock key / .', 'W', '. / key . key / . rock:down'],
    [`${FEAR} / BOX IS STOP`, '. / key rock key / . box', 'W', '. rock:up / key . key / . box'],
    [`${FEAR} / BOX IS STOP`, '. box / key rock key / . box', 'W', '. box / key rock key / . box'],
    [
      `${FEAR} AND IS SWAP AND LOCKEDUP / BOX IS STOP`,
      '. box / key rock:up key / .',
      'W',
      '. box / key . key / . rock:down',
    ],
    [`${FEAR} AND KEY`, 'key rock key .', 'W', 'key . key rock'],
    [`${FEAR} / KEY IS YOU`, '. rock . key', 'L', 'rock . key'],
    ['ROCK FEAR EMPTY', 'box / rock box / box', 'W', 'box / . rock+box / box'],
  ]);
});

describe('falling', () => {
  plays([
    ['ROCK IS FALLRIGHT', 'rock:up . .', 'W', '. . rock:up'],
    ['ROCK IS FALLRIGHT AND FALLLEFT', '. rock .', 'W', '. rock'],
    ['ROCK IS FALLLEFT AND FALLRIGHT AND FALLLEFT', '. rock .', 'W', 'rock'],
    ['ROCK IS FALLUP', '. / rock', 'W', 'rock'],
    ['ROCK IS FALL AND FALLLEFT / BOX IS STOP', '. . rock / box . box / . . .', 'W', 'rock / box . box'],
    ['ROCK NOT ON ICE IS FALL / ROCK ON ICE IS FALLLEFT', '. rock / . ice', 'W', '. / . rock+ice'],
    ['ROCK NOT ON ICE IS FALL / ROCK ON ICE IS FALLLEFT', '. rock / . ice', 'WW', '. / rock ice'],
  ]);
});

describe('LEVEL', () => {
  const after = (rules, moves) => game(rules).play(moves).simulation.levelState();

  test.each([
    ['LEVEL IS TURN', 'W', { quarterTurns: 1, heading: 'left' }],
    ['LEVEL IS DETURN', 'WW', { quarterTurns: 2, heading: 'up' }],
    ['LEVEL IS NUDGELEFT AND FALLUP', 'W', { slideX: -1, slideY: -1, heading: 'down' }],
    ['LEVEL IS YOU2 AND REVERSE', "R'", { slideX: -1, heading: 'right' }],
    ['LEVEL IS YOU AND LOCKEDRIGHT', 'RD', { slideX: 0, slideY: 1 }],
    ['LEVEL IS MOVE AND BROKEN', 'W', { slideY: 0 }],
    ['LEVEL IS AUTO', 'W', { ticks: true, slides: false }],
    ['LEVEL IS REVERT', 'W', { became: ['LEVEL'] }],
    ['LEVEL BECOME LEVEL', 'W', { became: ['LEVEL'] }],
  ])('%s, after %s', (rules, moves, state) => {
    expect(after(rules, moves)).toMatchObject(state);
  });

  plays([['LEVEL IS AUTO AND AUTO / MIAU IS YOU / WATER IS SINK', 'miau water .', 'R', '. water miau']]);
});
