import { describe, expect, test } from 'vitest';
import { makeAttempt } from './attempt.ts';
import { placeOf, type PlayedPack, Progress } from './progress.ts';
import { kekeFileOf, packFileOf } from './testing/packs.ts';
import { makeWins } from './win.ts';

const ROWS = ['miau . .', '. miau .', '. . miau', 'miau rock .'];
const shelve = ({ pack }, origin: PlayedPack['origin'], name = pack.id): PlayedPack => ({
  pack,
  size: pack.proofs.length,
  origin,
  name,
});
const core = shelve(await packFileOf(ROWS, { id: 'core' }), 'bundled');
const basic = shelve(await packFileOf(ROWS, { id: 'basic' }), 'bundled');

test.each([
  ['', 'core/a'],
  ['begin core/c', 'core/c'],
  ['win core/a, begin basic/b', 'basic/b'],
  ['begin core/b, win basic/a', 'basic/b'],
  ['begin core/d, begin core/b', 'core/b'],
  ['skip core/a', 'core/b'],
  ['win core/a, skip core/b, skip core/c', 'core/d'],
  ['skip core/a, win core/b, win core/c, win core/d', 'basic/a'],
  ['win core/d', 'core/a'],
  ['win core/a, begin core/c, begin core/a', 'core/c'],
  ['old core/a, old core/c', 'core/d'],
  ['old basic/a', 'basic/b'],
  [
    'old basic/a, old basic/b, old basic/c, old basic/d, skip core/a, win core/b, win core/c, skip core/d',
    'core/a',
  ],
])('after "%s" Continue leads to %s', (story, expected) => {
  const [wins, attempts] = [new Map(), new Map()];
  for (const [index, [, act, id, proofId]] of [...story.matchAll(/(\w+) (\w+)\/(\w)/g)].entries()) {
    const played = id === 'core' ? core : basic;
    const proof = played.pack.proofs.find((each) => each.id === proofId)!;
    const [place, time] = [placeOf(played, proof), index + 1];
    // An old win is one that was stored without its time.
    if (act === 'win' || act === 'old')
      wins.set(place, makeWins(proof, ['R'], act === 'win' ? time : undefined));
    else attempts.set(place, makeAttempt(proof, act === 'skip' ? [] : ['R'], time));
  }
  const next = new Progress([core, basic], wins, attempts).whereToContinue([core, basic], () => false)!;
  expect(`${next.played.name}/${next.proof.id}`).toBe(expected);
});

describe('a win counts', () => {
  /** For each pack, whether its first proof shows as won and as begun after play on the first board of `source`. */
  function expectShown(prefix: string, source: PlayedPack, packs: PlayedPack[], expected: boolean[]) {
    const [proof] = source.pack.proofs;
    const place = `${prefix}/${proof.id}`;
    const progress = new Progress(
      packs,
      new Map([[place, makeWins(proof, ['R'])]]),
      new Map([[place, makeAttempt(proof, ['L'], 1)]]),
    );
    expect(packs.map((each) => progress.bestWin(each, each.pack.proofs[0]) !== undefined)).toEqual(expected);
    expect(packs.map((each) => progress.attemptsOf(each, each.pack.proofs[0]) !== undefined)).toEqual(
      expected,
    );
  }
  const copy = shelve(core, 'mod');

  test('in the game when an exported page of Core made it, and the other way round', () => {
    expectShown('mod/core', core, [core, basic], [true, false]);
    expectShown('bundled/core', core, [copy], [true]);
  });

  test('only for its own pack while that has the board', () => {
    expectShown('mod/core', core, [core, copy], [false, true]);
    expectShown('bundled/core', core, [core, copy], [true, false]);
  });

  test('for its own pack after the board has changed, and for no other', async () => {
    const other = shelve(await packFileOf(['rock miau .'], { id: 'core' }), 'mod');
    expectShown('mod/core', core, [other], [true]);
    expectShown('mod/core', other, [core], [false]);
  });

  test('for the second of two packs with one id when its exported page made it', async () => {
    const first = shelve(await packFileOf(['miau . .']), 'mod');
    const second = shelve(await packFileOf(['. miau .']), 'mod', 'my-pack.2');
    expectShown('mod/my-pack', second, [first, second], [false, true]);
  });

  test('for a Keke set under its plain id or before an edit, and for no other set', async () => {
    const sets = [await kekeFileOf('bf', 'br'), await kekeFileOf('bf', 'bw'), await kekeFileOf('fb', 'rb')];
    const [before, after, other] = sets.map((set) => shelve(set, 'mod'));
    expectShown('mod/levels', before, [before, other], [true, false]);
    expectShown(`mod/${before.name}`, before, [after, other], [true, false]);
  });
});
