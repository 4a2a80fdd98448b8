import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { mappedPack } from '../pack/testing/mapped-pack.ts';
import { asFirstFound } from '../pack/world/world.ts';
import { Narrator } from './explain/narrator.ts';
import { cursorsOf } from './map-walk.ts';
import { Session } from './session.ts';
import { Walker } from './walker.ts';

function mapOf(board, facing) {
  const pack = mappedPack({ map: board });
  return new Session(pack, asFirstFound(pack, 'map'), facing);
}

test.each([
  ['MIAU IS SELECT / miau . @a:open / line line line', 'DRRU', true],
  ['MIAU IS SELECT / miau . @a:open / line . line', '', false],
  ['MIAU IS SELECT / miau ~line:open:wins=1 @a:open', '', false],
  ['MIAU IS SELECT / miau line+ice @a:open / MIAU ON ICE IS STILL', 'R', false],
])('a walk on %s is %s', (board, moves, arrives) => {
  const session = mapOf(board);
  const walker = new Walker(session, () => () => {});
  const ends = [];
  walker.go(
    () => ({ x: 2, y: 1 }),
    (hasArrived) => ends.push(hasArrived),
  );
  walker.hurry();
  expect([session.moves.join(''), ends, walker.isWalking]).toEqual([moves, [arrives], false]);
});

test.each([
  [false, 100],
  [true, 0],
])('of a long way that is optional (%s), it takes %i steps', (isOptional, steps) => {
  const session = mapOf(`cursor ${'line '.repeat(119)} @a:open`);
  const walker = new Walker(session, () => () => {});
  const ends = [];
  walker.go(
    () => ({ x: 120, y: 0 }),
    (hasArrived) => ends.push(hasArrived),
    isOptional,
  );
  walker.hurry();
  expect([session.turn, ends]).toEqual([steps, [false]]);
});

test.each([
  ['SELECT faces the way it went', 'MIAU IS SELECT / miau line @a:open', 'R', undefined, 'right'],
  ['SELECT keeps its facing where there is no way', 'MIAU IS SELECT / @a:open miau', 'R', undefined, 'left'],
  ['SELECT keeps its facing going down', 'MIAU IS SELECT / miau line / . @a:open', 'RD', undefined, 'right'],
  [
    'SELECT faces the way that it rode',
    'MIAU IS SELECT / ROCK IS MOVE / rock@a:open+miau .',
    'W',
    undefined,
    'right',
  ],
  ['SELECT comes out of an icon as it went in', 'MIAU IS SELECT / @a+miau', '', 'right', 'right'],
])('%s', (_, board, moves, arriving, facing) => {
  const session = mapOf(board, arriving);
  for (const move of moves) session.step(move);
  expect(session.facingOf(cursorsOf(session)[0].id)).toBe(facing);
});

test.each([
  ['R', 'On “A”, open. The way goes left.'],
  ['RR', '“B” is not open yet.'],
  ['D', 'This gate needs 1 win.'],
  ['U', 'No path leads up.'],
])('after %s a listener hears: %s', (moves, speech) => {
  const session = mapOf('MIAU IS SELECT / line+miau @a:open @b / ~line:open:wins=1');
  const narrator = new Narrator(session, signal([]));
  for (const move of moves) session.step(move);
  expect(narrator.speech.value.text).toBe(speech);
});
