import { describe, expect, test } from 'vitest';
import { game, plays } from '../testing/game.ts';

const YOU = 'MIAU IS YOU';

describe('a stuck thing', () => {
  plays([
    [`${YOU} AND STILL`, '. miau', 'L', '. miau:left'],
    [`${YOU} AND LOCKEDLEFT`, '. miau .', 'LR', '. . miau'],
    [`${YOU} AND STILL AND WEAK`, 'miau', 'L', 'miau:left'],
    ['ROCK IS MOVE AND LOCKEDRIGHT', '. rock .', 'W', '. rock:right'],
    ['ROCK IS MOVE AND LOCKEDLEFT AND WEAK / BOX IS STOP', '. rock box', 'W', '. rock:left box'],
    ['ICE IS SHIFT / ROCK IS STILL', 'ice+rock:up .', 'W', 'ice+rock:right'],
    ['ROCK IS FALL AND LOCKEDDOWN', 'rock / .', 'W', 'rock'],
    [`${YOU} / ROCK IS PUSH AND STILL`, 'miau rock .', 'R', 'miau rock'],
    [`${YOU} / ROCK IS PUSH AND LOCKEDLEFT`, 'miau rock .', 'R', '. miau rock'],
    [`${YOU} / ROCK IS STILL`, 'miau rock .', 'R', '. miau+rock'],
    [`${YOU} / ROCK IS PUSH AND STILL AND WEAK`, 'miau rock .', 'R', '. miau'],
    [`${YOU} / ROCK IS PULL AND LOCKEDRIGHT`, 'rock miau .', 'R', 'rock . miau'],
    [`${YOU} / ROCK IS SWAP AND STOP AND LOCKEDRIGHT`, 'miau rock', 'R', 'miau rock'],
    [`${YOU} AND SWAP / ROCK IS STILL`, 'miau rock', 'R', '. miau+rock'],
    [`${YOU} AND SWAP / ROCK IS LOCKEDLEFT`, 'miau rock', 'R', 'rock miau'],
    ['BOX IS TELE / ROCK IS STILL / KEY IS LOCKEDRIGHT', 'box+rock+key box', 'W', 'box+rock key+box'],
    ['ROCK IS STILL AND MORE AND UP', 'rock .', 'W', 'rock:up rock:up'],
    [`${YOU} / LEVEL IS HOLD / ROCK IS MOVE AND FLOAT`, 'miau . rock .', 'R', 'miau . . rock'],
  ]);

  test('tells the player why it stays, and why it blocks', () => {
    expect(game(`${YOU} AND LOCKEDRIGHT`, 'miau .').play('R').events).toMatchObject([
      { kind: 'stuck', rule: 'MIAU IS LOCKEDRIGHT' },
    ]);
    expect(game(`${YOU} / ROCK IS PUSH AND STILL`, 'miau rock .').play('R').events).toMatchObject([
      { kind: 'blocked', rule: 'ROCK IS STILL' },
    ]);
  });
});

describe('REVERSE', () => {
  plays([
    [`${YOU} AND REVERSE / ROCK IS PUSH`, '. rock miau', 'R', 'rock:left miau:right'],
    [`${YOU} AND REVERSE AND REVERSE`, '. miau .', 'R', '. . miau'],
    ['ROCK IS MOVE AND REVERSE', '. rock .', 'W', 'rock:right'],
    ['ROCK IS MOVE AND REVERSE', '. rock .', 'WW', '. rock:left'],
    ['ICE IS SHIFT / ROCK IS REVERSE', '. ice+rock:up .', 'W', 'rock:right ice'],
    ['ROCK IS FALLRIGHT AND REVERSE', '. . rock .', 'W', 'rock'],
    [`${YOU} / ROCK IS PUSH AND REVERSE`, 'miau rock .', 'R', '. miau rock'],
    [`${YOU} AND REVERSE AND LOCKEDLEFT`, '. miau .', 'R', '. miau'],
    [`${YOU} / ROCK IS PUSH AND REVERSE AND LOCKEDLEFT`, 'miau rock .', 'R', 'miau rock'],
    ['ROCK IS FALLRIGHT AND REVERSE AND LOCKEDRIGHT', '. rock .', 'W', '. rock'],
  ]);
});

describe('PHANTOM', () => {
  plays([
    [`${YOU} AND PHANTOM / ROCK IS PUSH / BOX IS STOP`, 'miau rock box .', 'RRR', '. rock box miau'],
    [`${YOU} / BOX IS STOP AND PHANTOM`, 'miau box', 'R', 'miau box'],
    [`${YOU} / ROCK IS PUSH AND PHANTOM / BOX IS STOP`, 'miau rock box', 'R', '. miau rock+box'],
    [`${YOU} AND PHANTOM / BOX IS PULL / KEY IS SWAP AND PHANTOM`, 'box miau key', 'R', '. box+key miau'],
    [`${YOU} AND PHANTOM AND SAFE AND HAS KEY`, 'miau', 'L', '.'],
    [`${YOU} / ROCK IS PUSH AND PHANTOM`, 'rock miau', 'L', 'miau'],
    ['ROCK IS FALL AND PHANTOM / BOX IS STOP', 'rock / box / .', 'W', '. / box / rock'],
    [`${YOU} AND PHANTOM / WATER IS SINK`, 'miau water', 'R', '.'],
  ]);
});

describe('HOLD', () => {
  plays([
    [`${YOU} AND HOLD`, 'miau rock:up . .', 'RRR', '. . . miau+rock:up'],
    [`${YOU} / BOX IS HOLD`, 'miau box .', 'RRL', '. miau:left+box'],
    [`${YOU} AND HOLD / ROCK IS LOCKEDRIGHT`, 'miau rock .', 'RRL', '. miau+rock'],
    [`${YOU} AND HOLD / ROCK IS FLOAT`, 'miau rock .', 'RR', '. rock miau'],
    [
      `${YOU} AND HOLD / ROCK ON ICE IS FLOAT / ICE IS FLOAT`,
      'miau rock ice . .',
      'RRRR',
      '. . ice rock miau',
    ],
    [`${YOU} / MIAU NOT ON ICE IS HOLD`, 'miau rock . ice .', 'RRRR', '. . rock ice miau'],
    ['BOX IS HOLD / ROCK IS FALL', 'box+rock / .', 'WW', 'box / rock'],
    ['BOX IS HOLD / ROCK IS MOVE', 'rock box . .', 'WWW', '. rock+box'],
  ]);
});
