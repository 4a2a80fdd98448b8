import { expect, test } from 'vitest';
import { play, sessionOf } from '../../../play/testing/play.ts';
import { padded } from '../../../scene/testing/padded.ts';
import { cuesOf } from './cues.ts';

test.each([
  ['miau . .', 'R', ['step']],
  ['miau . .', 'L', ['bump']],
  ['miau . .', 'W', []],
  ['miau . .', 'RZ', ['undo']],
  ['miau rock . ROCK IS PUSH', 'R', ['push']],
  ['miau rock water ROCK IS PUSH . WATER IS SINK', 'R', ['sink', 'push']],
  ['miau ROCK . IS WIN', 'R', ['rule-made', 'push']],
  ['miau . MIAU IS STILL', 'R', ['stuck']],
  ['miau . box BOX IS BOOM', 'R', ['blast']],
  ['miau . MIAU IS PHANTOM', 'L', ['edge']],
  ['miau ice MIAU ON ICE IS BACK', 'RWW', ['back']],
  ['miau . MIAU PLAY [C]', 'R', []],
  ['miau flag FLAG IS WIN', 'R', ['win']],
])('%s after %s sounds %j', (row, moves, cues) => {
  const session = sessionOf(padded(`MIAU IS YOU\n${row}`));
  let heard;
  session.subscribe((change) => (heard = cuesOf(change)));
  play(session, moves);
  expect(heard).toEqual(cues);
});
