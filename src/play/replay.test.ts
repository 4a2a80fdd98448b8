import { expect, test } from 'vitest';
import { Replay } from './replay.ts';
import { objectsNamed, play, sessionOf } from './testing/play.ts';

const BOARD = `
  MIAU IS YOU  .
  FLAG IS WIN  .
  .    .  miau flag`;

function catOf(session) {
  const [{ id, x }] = objectsNamed(session, 'MIAU');
  return `${x} ${session.facingOf(id)}`;
}

test('a replay starts after the given moves, and has the facing of each move however it is reached', () => {
  const { pack, proof } = sessionOf(BOARD);
  const replay = new Replay(pack, proof, ['L', 'L', 'R', 'R', 'R'], ['L', 'L', 'R']);
  expect(replay.length).toBe(4);
  const cats = ['1 right', '0 left', '1 right', '2 right', '3 right'];
  for (const position of [0, 1, 2, 4, 1, 3, 0]) {
    replay.seek(position);
    expect([replay.position, catOf(replay.session)]).toEqual([position, cats[position]]);
  }
  replay.seek(-1);
  expect(replay.position).toBe(0);
  replay.seek(9);
  expect([replay.position, replay.session.status]).toEqual([4, 'won']);
});

test('a seek is one change, and what it undid can be redone', () => {
  const session = play(sessionOf(BOARD), 'LLR');
  const changes = [];
  session.subscribe(({ kind }) => changes.push(kind));
  session.seek(0);
  session.seek(0);
  expect(changes).toEqual(['seek']);
  expect(catOf(play(session, 'YYY'))).toBe('1 right');
});
