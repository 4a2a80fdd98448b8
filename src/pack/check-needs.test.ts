import { expect, test } from 'vitest';
import { loadPack } from './load-pack.ts';

/** The needs start on line 2, column 1. */
function load(needs) {
  const proof = `{ "id": "p", "title": "P", "board": "MIAU IS YOU miau", "needs":\n${JSON.stringify(needs)} }`;
  return loadPack(`{ "id": "a", "title": "A", "palette": { "ÉLAN": "🦌" }, "proofs": [${proof}] }`, 'a.json');
}

test.each([
  [{ make: ' rock\tIs\r\n  FLAG ' }, [{ make: 'ROCK IS FLAG' }]],
  [{ break: 'not not e\u0301lan is not you' }, [{ break: 'ÉLAN IS NOT YOU' }]],
  [{ make: 'lonely text on rock and ice has key' }, [{ make: 'LONELY TEXT ON ROCK AND ICE HAS KEY' }]],
  [
    [{ break: 'WALL IS STOP' }, { make: 'wall is stop' }],
    [{ break: 'WALL IS STOP' }, { make: 'WALL IS STOP' }],
  ],
  [[], undefined],
])('%j is stored as the engine writes it', async (needs, stored) => {
  expect((await load(needs)).proofs[0].needs).toEqual(stored);
});

test.each([
  [{ make: 'ROCK IS FALG' }, 18, 'unknown word "FALG": did you mean FLAG?'],
  [{ make: 'WIN IS ROCK' }, 9, 'is not a rule'],
  [{ make: ' ' }, 9, 'is not a rule'],
  [{ make: 'ROCK AND BOX IS PUSH' }, 9, 'is 2 rules: name one, such as ROCK IS PUSH'],
  [{ make: 'ROCK IS BOX IS PUSH' }, 9, 'is 2 rules'],
  [{ make: 'ROCK IS PUSH AND' }, 9, 'has more words than its rule, ROCK IS PUSH'],
  [{ make: `${'NOT '.repeat(126)}ROCK IS PUSH` }, 9, 'is too long for any board'],
  [{ make: 'ROCK IS PUSH', break: 'WALL IS STOP' }, 1, 'exactly one of make and break'],
  [{}, 1, 'exactly one of make and break'],
  [{ brake: 'WALL IS STOP' }, 2, 'unknown field "brake": did you mean break?'],
  [{ make: ['ROCK IS PUSH'] }, 9, 'proofs[0].needs.make must be a rule written as text'],
  ['WALL IS STOP', 1, 'proofs[0].needs must be an object such as'],
  [[null], 2, 'proofs[0].needs[0] must be an object such as'],
  [[{ make: 'BOX IS WIN' }, { make: 'box is win' }], 24, 'the need to make BOX IS WIN is listed twice'],
])('%j is refused, with its place', async (needs, column, message) => {
  await expect(load(needs)).rejects.toMatchObject({
    problems: [{ line: 2, column, message: expect.stringContaining(message) }],
  });
});
