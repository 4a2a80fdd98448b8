import { expect, test, vi } from 'vitest';
import { packOf } from '../../pack/testing/pack-of.ts';
import { plainText } from '../phrase.ts';
import { Session } from '../session.ts';
import { play } from '../testing/play.ts';
import { diagnose } from '../../solver/hints/diagnose.ts';
import { solve } from '../../solver/solve.ts';
import { Guide, isSearching } from './guide.ts';
import { bodyOf, offerText, titleOf } from './hint-text.ts';

// URRDL pushes WIN to the edge, from where it never comes back.
const NUDGE = `
  MIAU IS   YOU  .    .
  FLAG IS   .    .    .
  .    .    WIN  .    .
  .    miau .    .    flag`;

function guideAfter(moves, board = NUDGE, solution) {
  const pack = packOf(board);
  const session = new Session(pack, { ...pack.proofs[0], hints: ['one', 'two'], solution });
  play(session, moves);
  return new Guide(session, {
    diagnose: async (soFar) => diagnose(soFar, { solve, megabytes: 32, clock: () => 0 }),
    cancel() {},
    close() {},
  });
}

/** Asks in each way in turn, and names what is shown after each. */
async function shown(guide, ...requests) {
  const names = [];
  for (const request of requests) {
    if (request === 'verdict') guide.askVerdict();
    else guide.perform(request);
    await vi.waitUntil(() => !guide.hint.value || !isSearching(guide.hint.value), {
      interval: 1,
      timeout: 20_000,
    });
    const hint = guide.hint.value;
    names.push(guide.session.proof.hints[hint?.index] ?? hint?.advice?.result ?? hint?.kind ?? 'closed');
  }
  return names.join(' ');
}

/** The title, the body if it is prose, and the button. */
function panelOf(guide) {
  const [hint, { session }] = [guide.hint.value, guide];
  const body = ['author', 'moves'].includes(hint.kind) ? null : plainText(bodyOf(hint, session));
  return [titleOf(hint, session), body, offerText(hint, guide)].filter(Boolean).join(' | ');
}

test('each rung says what the next would give away', async () => {
  const guide = guideAfter('', NUDGE, 'RUDRR');
  const panels = [];
  for (let rung = 0; rung < 6; rung++) {
    await shown(guide, 'hint');
    panels.push(panelOf(guide));
  }
  guide.dispose();
  expect(panels).toEqual([
    'Hint 1 of 2 | Another hint',
    'Hint 2 of 2 | Can I still win?',
    'Can it be won? | This position can still be won. | Which sentence?',
    'The next sentence | Make FLAG IS WIN | Which moves?',
    'The next moves | Watch it',
    'Replay | Your own moves are kept.',
  ]);
});

test('a sentence that has been made waits to be asked past', async () => {
  const guide = guideAfter('', NUDGE, 'RUDRR');
  await shown(guide, 'hint', 'hint', 'hint', 'hint');
  play(guide.session, 'RU');
  expect(panelOf(guide)).toBe('Done | FLAG IS WIN is made. | What next?');
  await shown(guide, 'hint');
  expect(panelOf(guide)).toBe(
    'The next sentence | You can win with the sentences as they are. | Which moves?',
  );
});

const back = (turn) => ({ from: Array(turn).fill('W'), steps: [] });

test.each([
  [
    { result: 'lost', plan: back(2), exact: true },
    'This position cannot be won. You need to undo 1 move. | Undo 1 move',
  ],
  [
    { result: 'lost', plan: back(0), exact: false },
    'This position cannot be won. You need to undo at most 3 moves. | Undo 3 moves',
  ],
  [
    { result: 'lost', plan: null, exact: true },
    'This proof cannot be won, even from its start. | Show a hint',
  ],
  [
    { result: 'lost', plan: null, exact: false },
    'This position cannot be won. The solver cannot tell how far to undo. | Show a hint',
  ],
  [
    { result: 'undecided', plan: back(1) },
    'The solver cannot tell whether this position can be won. A known solution is 2 moves back. | Undo 2 moves',
  ],
  [
    { result: 'undecided', plan: null },
    'The solver cannot tell whether this position can be won. It knows no solution to go back to. | Show a hint',
  ],
  [null, 'The solver could not run. Check your connection and try again. | Try again'],
])('a verdict claims no more than the solver found: %j', async (diagnosis, text) => {
  const answer = () => (diagnosis ? Promise.resolve(diagnosis) : Promise.reject(new Error('No worker.')));
  const guide = new Guide(guideAfter('RRR').session, { diagnose: answer, cancel() {}, close() {} });
  await shown(guide, 'verdict');
  expect(panelOf(guide)).toBe(`Can it be won? | ${text}`);
});

test.each([
  ['hint hint hint hint', 'one two winnable sentence'],
  ['verdict hint hint hint', 'winnable one two winnable'],
  ['verdict leave hint', 'winnable closed one'],
  ['hint verdict verdict hint', 'one winnable winnable two'],
  ['hint hint verdict hint verdict', 'one two winnable sentence winnable'],
  ['hint confirm verdict confirm', 'one one winnable winnable'],
])('asking for %s shows %s', async (requests, hints) => {
  expect(await shown(guideAfter(''), ...requests.split(' '))).toBe(hints);
});

test('a verdict asked for first has no hint to go back to', async () => {
  const guide = guideAfter('');
  await shown(guide, 'verdict');
  expect(guide.canGoBack).toBe(false);
});

test.each(['hint', 'confirm'])('at a lost position, %s undoes and gives nothing away', async (action) => {
  const guide = guideAfter('URRDL');
  expect(await shown(guide, 'verdict', action, 'confirm')).toBe('lost winnable winnable');
  expect(guide.session.turn).toBe(2);
});

test('a sentence that holds for now is not called done', async () => {
  // The rock walks FLAG out of its column, and the cat has to push it back.
  const board = `
    MIAU IS   YOU  .    .
    ROCK IS   MOVE .    .
    .    rock FLAG .    miau
    .    .    IS   .    .
    ROCK .    WIN  flag .
    IS   .    .    .    .
    WEAK .    .    .    .`;
  const guide = guideAfter('', board, 'WWLDD');
  await shown(guide, 'hint', 'hint', 'hint', 'hint');
  expect(guide.hint.value).toMatchObject({ goal: { kind: 'make', rule: 'FLAG IS WIN' }, state: 'early' });
  expect(panelOf(guide)).toBe(
    'The next sentence | Make FLAG IS WIN, once it has broken itself | Which moves?',
  );
  guide.session.step('W');
  await shown(guide, 'confirm');
  expect(guide.hint.value).toMatchObject({ state: 'open' });
});

test('a map that stores no solution has only its author’s hints', async () => {
  const pack = packOf(NUDGE);
  const map = { ...pack.proofs[0], id: 'map', hints: ['one', 'two'] };
  const guide = new Guide(new Session({ ...pack, maps: [map] }, map), { cancel() {}, close() {} });
  expect(await shown(guide, 'hint', 'hint', 'hint', 'leave', 'hint')).toBe('one two two closed two');
  expect(guide.offer).toBeNull();
});
