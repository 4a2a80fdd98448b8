import { describe, expect, test } from 'vitest';
import { game } from '../testing/game.ts';

/** Each row is a name, the rules, the board, the moves, and the board afterwards. */
function cases(common, rows) {
  test.each(rows)('%s', (_, rules, before, moves, after) => {
    expect(game(`${common} / ${rules}`, before).play(moves).shows(after).status).toBe('playing');
  });
}

describe('YOU', () => {
  cases('MIAU IS YOU / WALL IS STOP / ROCK IS PUSH', [
    ['stops at the edge, turned that way', '', 'miau', 'L', 'miau:left'],
    ['twice is one step', 'MIAU IS YOU', 'miau', 'R', '. miau'],
    ['pushes a row, which turns', '', '. rock rock miau', 'L', 'rock:left rock:left miau:left'],
    ['cannot push into a wall', '', 'miau rock wall', 'R', 'miau rock wall'],
    ['pushes what is PUSH and STOP', 'ROCK IS STOP', 'miau rock .', 'R', '. miau rock'],
    ['is stopped by a wall under a rock', '', 'miau wall+rock .', 'R', 'miau wall+rock'],
    ['stacked, pushes a rock one cell', '', 'miau+miau rock . .', 'R', '. miau+miau rock'],
    ['piles up without STOP', '', 'miau miau wall', 'R', '. miau+miau wall'],
    ['advances as a queue with STOP', 'MIAU IS STOP', 'miau miau miau rock .', 'R', '. miau miau miau rock'],
    ['advances one cell with PUSH', 'MIAU IS PUSH', 'miau miau miau . .', 'R', '. miau miau miau'],
    ['ignores input while SLEEP', 'MIAU IS SLEEP', '. miau', 'L', '. miau:right'],
    ['is stopped across layers', 'MIAU IS FLOAT', 'miau wall', 'R', 'miau wall'],
  ]);

  test('a blocked step names what stood firm, and adds no undo step', () => {
    const blocked = game('MIAU IS YOU / WALL IS STOP', 'miau WIN wall').play('R');
    expect(blocked.events).toMatchObject([
      { kind: 'blocked', heading: 'right', by: blocked.all('wall')[0].id },
    ]);
    expect(blocked.simulation.turn).toBe(0);
  });

  test('pushes a full row of rocks on the largest board', () => {
    const rocks = 'rock '.repeat(126);
    game('MIAU IS YOU / ROCK IS PUSH', `miau ${rocks} . ${'/ . '.repeat(125)}`)
      .play('RR')
      .shows(`. miau ${rocks}`);
  });

  test('pushes a long row of deep stacks', () => {
    const stacks = 'rock+rock+rock+rock '.repeat(60);
    game('MIAU IS YOU / ROCK IS PUSH', `miau ${stacks} .`).play('R').shows(`. miau ${stacks}`);
  });
});

describe('MOVE', () => {
  cases('BOX IS MOVE / WALL IS STOP', [
    ['turns round and steps in one turn', '', '. box wall', 'W', 'box:left . wall'],
    ['stays, turned round, when blocked both ways', '', 'box wall', 'W', 'box:left wall'],
    ['takes a step for each rule', 'BOX IS MOVE', 'box . .', 'W', '. . box'],
    [
      'turns round only once it has needed more than a free way',
      'BOX IS MOVE',
      'wall . box wall',
      'W',
      'wall box:left . wall',
    ],
    ['lets two STOP movers enter one cell', 'BOX IS STOP', 'box . box:left', 'W', '. box+box:left'],
    ['sleeps', 'BOX IS SLEEP', 'box .', 'W', 'box'],
    [
      'takes the last booking: the younger pusher wins',
      'ROCK IS PUSH',
      '. . . / box rock . / . box:up',
      'W',
      '. rock:up / . box+box:up',
    ],
    [
      'is destroyed when WEAK and blocked both ways',
      'BOX IS WEAK',
      'box wall . box wall',
      'W',
      '. wall box . wall',
    ],
    ['goes the way it was pushed', 'MIAU IS YOU / BOX IS PUSH', 'miau box:up . .', 'R', '. miau . box'],
  ]);

  test('all waves use the rules that the turn began with', () => {
    game('MIAU IS YOU / .', '. / BOX IS MOVE / miau box .').play('U').shows('BOX / miau IS MOVE / . . box');
  });

  test('can bring YOU back', () => {
    game('BOX IS MOVE / .', 'box MIAU . IS YOU / . / miau')
      .play('WR')
      .shows('box . MIAU IS YOU / . / . miau');
  });
});

describe('SHIFT', () => {
  cases('ICE IS SHIFT', [
    ['carries and turns', '', '. ice:left+rock', 'W', 'rock:left ice:left'],
    [
      'adds up the shifters',
      'BOX IS SHIFT / BOX IS FLOAT / ICE IS SHIFT',
      'ice+box+rock . .',
      'W',
      'ice+box . rock',
    ],
    ['carries what has just stepped on', 'MIAU IS YOU', 'miau ice .', 'R', '. ice miau'],
    ['turns a rider that arrives', '', 'ice+rock ice:up', 'W', 'ice rock:up+ice:up'],
    ['does not turn it while asleep', 'ICE IS SLEEP', 'ice+rock ice:up', 'W', 'ice rock+ice:up'],
    [
      'does not push a rider that is leaving sideways',
      'ROCK IS PUSH',
      'ice+rock ice:down+rock . / . .',
      'W',
      'ice rock+ice . / . rock',
    ],
  ]);
});

describe('PULL', () => {
  cases('MIAU IS YOU / BOX IS PULL / WALL IS STOP / ROCK IS PUSH', [
    ['is solid', '', 'miau box .', 'R', 'miau box'],
    ['follows in a train, turning', '', '. miau box box', 'L', 'miau:left box:left box:left'],
    ['stays behind a solid cell', '', 'box wall+miau .', 'R', 'box wall miau'],
    ['pushes what it meets', '', 'box rock+miau .', 'R', '. box rock+miau'],
    ['follows a pushed thing', '', 'box+miau rock .', 'R', '. box+miau rock'],
    ['does not follow a blocked step', '', 'box miau wall', 'R', 'box miau wall'],
  ]);
});

describe('SWAP', () => {
  cases('MIAU IS YOU / WALL IS STOP / ROCK IS PUSH', [
    ['trades places, keeping its heading', 'WALL IS SWAP', 'miau wall:up', 'R', 'wall:up miau'],
    [
      'as a mover, trades with everything and pushes nothing',
      'MIAU IS SWAP',
      'miau wall+rock .',
      'R',
      'wall+rock miau',
    ],
    ['trades with a pushed thing', 'BOX IS SWAP', 'miau rock box', 'R', '. miau+box rock'],
    ['is blocked by the edge', 'MIAU IS SWAP', 'miau', 'L', 'miau'],
  ]);
});

describe('unlocking, biting and crushing', () => {
  cases('MIAU IS YOU / WALL IS STOP / KEY IS PUSH AND OPEN / DOOR IS SHUT AND STOP', [
    ['a key opens one door', '', 'miau key door+door', 'R', '. miau door'],
    ['each drops in its own cell', 'ALL HAS BOX', 'miau key door', 'R', '. miau+box box'],
    ['a SAFE key survives', 'KEY IS SAFE', 'miau key door', 'R', '. miau key'],
    ['two SAFE things do not unlock', 'ALL IS SAFE', 'miau key door', 'R', 'miau key door'],
    ['a wall in the same cell keeps it shut', '', 'miau key wall+door', 'R', 'miau key wall+door'],
    ['layers must match', 'KEY IS FLOAT', 'miau key door', 'R', 'miau key door'],
    [
      'a door that steps away in the same sweep escapes',
      'KEY AND DOOR IS YOU',
      'key door .',
      'R',
      '. key door',
    ],
    ['an eater bites through STOP', 'MIAU EAT WALL', 'miau wall', 'R', '. miau'],
    ['but not through SAFE', 'MIAU EAT WALL / WALL IS SAFE', 'miau wall', 'R', 'miau wall'],
    ['a WEAK thing pushed against a wall is crushed', 'KEY IS WEAK', 'miau key wall', 'R', '. miau wall'],
    ['and shields what is beyond it', 'BOX IS PUSH AND WEAK', 'miau box key wall', 'R', '. miau key wall'],
    ['a WEAK wall gives way', 'WALL IS WEAK', 'miau wall', 'R', '. miau'],
    ['a WEAK YOU breaks on a wall', 'MIAU IS WEAK', 'miau wall', 'R', '. wall'],
  ]);
});

describe('FALL', () => {
  cases('ROCK IS FALL', [
    ['drops to the edge without turning', '', 'rock / . / .', 'W', '. / . / rock:right'],
    ['piles up when pushable', 'ROCK IS PUSH', 'rock / rock / . / .', 'W', '. / . / rock / rock'],
    ['passes through SINK', 'WATER IS SINK', 'rock / water / .', 'W', '. / water / rock'],
    ['breaks WEAK things on the way, and lands whole', 'ALL IS WEAK', 'rock / ice / .', 'W', '. / . / rock'],
    ['unlocks on the way', 'ROCK IS OPEN / DOOR IS SHUT AND STOP', 'rock / . / door / .', 'W', '.'],
    [
      'falls again under a rule that the first fall made',
      'TEXT ON ICE IS FALL / .',
      'ice+BOX . . box / . IS FALL',
      'W',
      'ice / BOX IS FALL box',
    ],
  ]);

  test('passes WIN without winning', () => {
    expect(game('MIAU IS YOU AND FALL / FLAG IS WIN', 'miau / flag / .').play('W').status).toBe('playing');
  });
});

describe('EMPTY', () => {
  cases('MIAU IS YOU', [
    ['can be STOP', 'EMPTY IS STOP', 'miau grass .', 'RR', '. miau+grass'],
    ['SWAP overrides STOP', 'EMPTY IS STOP AND SWAP', 'miau .', 'R', '. miau'],
    ['passes a push on', 'EMPTY IS PUSH', 'miau . WIN . grass', 'R', '. miau . WIN grass'],
    ['blocks a push that reaches the edge', 'EMPTY IS PUSH', 'miau . .', 'R', 'miau'],
    ['passes a pull on', 'EMPTY AND BOX IS PULL', 'box . miau grass', 'R', '. box . miau+grass'],
    ['breaks on entry when WEAK', 'EMPTY IS STOP AND WEAK / EMPTY HAS KEY', 'miau .', 'R', '. miau+key'],
    ['pushes as YOU', 'TEXT IS NOT PUSH / EMPTY IS YOU / BOX IS PUSH', '. box . .', 'R', '. . box'],
    ['pushes as MOVE', 'TEXT IS NOT PUSH / EMPTY IS MOVE AND LEFT / BOX IS PUSH', '. box .', 'W', 'box'],
  ]);
});
