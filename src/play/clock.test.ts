import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Clock, TICK_MS } from './clock.ts';
import { sessionOf } from './testing/play.ts';

const STILL = `
  LEVEL IS AUTO . . . . . . .
  MIAU  IS YOU  . . . . . . .
  ROCK  IS YOU2 . . . . . . .
  miau  .  .    . . . . . . .
  .     .  .    . . . . . . .
  rock  .  .    . . . . . . .`;
const BUSY = `${STILL}
  BOX   IS MOVE . . . . . . .
  box   .  .    . . . . . . .`;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A dot is the time of one tick. */
function run(board: string, script: string, startsPaused = false) {
  const session = sessionOf(board);
  const changes = [];
  let isAway = false;
  const clock = new Clock(session, { isAway: () => isAway, startsPaused });
  session.subscribe((change) => changes.push(change));
  for (const step of script.split(' ')) {
    if (step.startsWith('.')) vi.advanceTimersByTime(TICK_MS * step.length);
    else if (step === 'away' || step === 'back') isAway = step === 'away';
    else if (step === 'toggle' || step === 'close') clock[step]();
    else if (['undo', 'redo', 'reset'].includes(step)) session[step]();
    else clock.press(step);
  }
  return { session, changes, outcome: `${session.moves.join(' ')}: ${clock.state.value}` };
}

test.each([
  ['waits for the first input', '...', ': ready'],
  ['plays the first move at once, and then waits by itself', 'R ..', 'R W W: running'],
  ['takes the last direction since the tick before', 'R L D . .', 'R D W: running'],
  ['takes one from each set', "W U' R R' .", "W R+R': running"],
  ["takes YOU2's alone", "W R' .", "W R': running"],
  ['is not hurried by a wait', 'R W W W .', 'R W: running'],
  ['pauses, and forgets what was pressed', 'R D toggle ... W', 'R W: paused'],
  ['pauses before it has begun', 'toggle R R ...', 'R R: paused'],
  ['resumes', 'R toggle .. toggle ..', 'R W W: running'],
  ['takes both sets by hand', "toggle R' ... R", "R+R': paused"],
  ["takes YOU2's alone by hand", "toggle U' R' R' U' W", "R' U': paused"],
  ['is paused by an undo', 'R .. undo ... R', 'R W R: paused'],
  ['leaves a redo its moves', 'R .. undo undo ... redo ...', 'R W: paused'],
  ['is ready again after a reset', 'R .. undo reset ...', ': ready'],
  ['keeps a chosen pause through a reset', 'toggle R reset R ...', 'R: paused'],
  ['stops while the player is away, until their next move', 'R D away .. back ...', 'R: ready'],
  ['starts again with that move', 'R away .. back R .', 'R R W: running'],
  ['steps by hand under a hint', 'R away R R ...', 'R R R: ready'],
  ['stops when it is closed', 'R close ...', 'R: ready'],
])('the clock %s', (_, script, outcome) => {
  expect(run(BUSY, script).outcome).toBe(outcome);
  expect(vi.getTimerCount()).toBe(outcome.endsWith('running') ? 1 : 0);
});

test('a clock that starts paused runs only when it is asked to', () => {
  expect(run(BUSY, 'R ... reset R ...', true).outcome).toBe('R: paused');
  expect(run(BUSY, 'toggle ..', true).outcome).toBe('W W: running');
});

test('ticks that change nothing are neither kept nor announced', () => {
  const { outcome, changes } = run(STILL, 'R ..... R .....');
  expect([outcome, changes.length]).toEqual(['R R: running', 2]);
});

test('only a tick without a press is unprompted', () => {
  const { changes } = run(BUSY, 'R . R .');
  expect(changes.map((change) => change.isUnprompted)).toEqual([undefined, true, undefined]);
});

test.each([
  ['a win', 'WIN', 'won'],
  ['the loss of YOU', 'DEFEAT', 'playing'],
])('the clock stops at %s', (_, word, status) => {
  const board = `
    LEVEL IS AUTO .    .
    MIAU  IS YOU  .    .
    BOX   IS MOVE AND  ${word}
    box   .  .    miau .`;
  const { session, outcome } = run(board, 'W ......');
  expect([outcome, session.status, vi.getTimerCount()]).toEqual(['W W W: ready', status, 0]);
});

test('the clock runs from the move that makes its sentence to the one that breaks it', () => {
  const board = `
    MIAU  IS YOU  .    .
    BOX   IS MOVE .    box
    .     .  .    .    .
    LEVEL IS .    AUTO miau
    .     .  .    .    .`;
  expect(run(board, 'toggle W ...').outcome).toBe('W: ready');
  expect(run(board, 'L ..').outcome).toBe('L W W: running');
  expect(run(board, 'L D . L . U . ...').outcome).toBe('L D L U: ready');
});
