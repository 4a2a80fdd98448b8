import { expect, test, vi } from 'vitest';
import { packOf } from '../../../pack/testing/pack-of.ts';
import { Session } from '../../../play/session.ts';
import { play } from '../../../play/testing/play.ts';
import { diagnose } from '../../../solver/hints/diagnose.ts';
import { solve } from '../../../solver/solve.ts';
import { Adviser } from './adviser.ts';
import { Guide, isSearching } from './guide.ts';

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
  const jobs = { diagnose: async (attempt) => diagnose(attempt, { solve, megabytes: 32, clock: () => 0 }) };
  return new Guide(session, new Adviser(session, { run: (job) => job(jobs), cancel() {}, close() {} }));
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
  guide.session.step('W');
  await shown(guide, 'confirm');
  expect(guide.hint.value).toMatchObject({ state: 'open' });
});
