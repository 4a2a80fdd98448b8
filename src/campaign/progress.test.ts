import { describe, expect, test } from 'vitest';
import { makeAttempt } from '../save/attempt.ts';
import { outlineOf } from './outline.ts';
import { placeOf, Progress } from './progress.ts';
import { kekeFileOf, packFileOf } from '../save/testing/packs.ts';
import { makeWins } from '../save/win.ts';

const ROWS = ['miau . .', '. miau .', '. . miau', 'miau rock .'];
const shelve = ({ pack }, origin: 'bundled' | 'mod', name = pack.id) => ({
  pack,
  outline: outlineOf(pack),
  origin,
  name,
});
const core = shelve(await packFileOf(ROWS, { id: 'core' }), 'bundled');
const basic = shelve(await packFileOf(ROWS, { id: 'basic' }), 'bundled');

function after(story: string, packs = [core, basic]) {
  const [wins, attempts] = [new Map(), new Map()];
  for (const [index, [, act, name, id]] of [...story.matchAll(/(\w+) (\w+)\/(\w)/g)].entries()) {
    const played = packs.find((each) => each.name === name)!;
    const proof = played.pack.proofs.find((each) => each.id === id)!;
    const [place, time] = [placeOf(played, id), index + 1];
    // An old win is one that was stored without its time.
    if (act === 'win' || act === 'old')
      wins.set(place, makeWins(proof, ['R'], act === 'win' ? time : undefined));
    else attempts.set(place, makeAttempt(proof, act === 'skip' ? [] : ['R'], time));
  }
  return new Progress(packs, wins, attempts);
}

const WIN_CORE = 'win core/a, win core/b, win core/c, win core/d';

test.each([
  ['win core/a', 'a', false, { kind: 'next-proof', id: 'b' }],
  ['win core/a', 'a', true, { kind: 'rest-of-pack' }],
  ['win core/d', 'd', false, { kind: 'rest-of-pack' }],
  [WIN_CORE, 'b', false, { kind: 'next-proof', id: 'c' }],
  [WIN_CORE, 'd', false, { kind: 'next-pack', played: basic }],
  [`${WIN_CORE}, ${WIN_CORE.replaceAll('core', 'basic')}`, 'd', false, { kind: 'all-solved' }],
])('after "%s" a win of %s, as an ending or not (%s), leads on', (story, id, endsPack, way) => {
  expect(after(story).wayOn(core, id, endsPack)).toEqual(way);
});

test('wins are counted from an outline alone, and one on an earlier board is marked', () => {
  const [first, second] = core.pack.proofs;
  const wins = new Map([
    ['bundled/core/a', makeWins(first, ['R'])],
    ['bundled/core/c', makeWins(second, ['R'])],
  ]);
  const played = { origin: core.origin, name: core.name, outline: JSON.parse(JSON.stringify(core.outline)) };
  const progress = new Progress([played, basic], wins, new Map());
  expect([progress.solvedIn(played), progress.solvedIn(basic), progress.solvedInAll()]).toEqual([2, 0, 2]);
  expect(progress.standings(played).map(({ isChanged }) => isChanged)).toEqual([false, false, true, false]);
});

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
  const next = after(story).whereToContinue(() => false)!;
  expect(`${next.played.name}/${next.id}`).toBe(expected);
});

describe('a win counts', () => {
  /** For each pack, whether its first proof shows as won and as begun after play on the first board of `source`. */
  function expectShown(prefix: string, source, packs, expected: boolean[]) {
    const [proof] = source.pack.proofs;
    const place = `${prefix}/${proof.id}`;
    const progress = new Progress(
      packs,
      new Map([[place, makeWins(proof, ['R'])]]),
      new Map([[place, makeAttempt(proof, ['L'], 1)]]),
    );
    expect(packs.map((each) => progress.standing(each, each.pack.proofs[0].id).win !== undefined)).toEqual(
      expected,
    );
    expect(
      packs.map((each) => progress.standing(each, each.pack.proofs[0].id).attempts !== undefined),
    ).toEqual(expected);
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
