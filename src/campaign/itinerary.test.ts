import { describe, expect, test } from 'vitest';
import { mappedPack } from '../pack/testing/mapped-pack.ts';
import { play } from '../play/testing/play.ts';
import { newsOf } from './news.ts';
import { changeIcon } from './recorder.ts';
import { newPlayer } from './testing/player.ts';

const CAT = 'MIAU IS SELECT';
const PACK = mappedPack(
  {
    top: `${CAT} / @first+miau ~line @second`,
    first: { board: `${CAT} / @a+miau @b @c`, clear: 2 },
    second: `${CAT} / @d+miau @e . @f:open`,
  },
  {
    d: 'MIAU IS YOU / miau LEVEL . IS ROCK / . . . / . . .',
    e: 'MIAU IS YOU / STAR IS BONUS / miau star',
    f: 'MIAU IS YOU / miau LEVEL . IS REVERT',
  },
);

function player(pack = PACK) {
  const { played, ledger, trail, itinerary, show } = newPlayer(pack, 'mod');
  const visit = (id, moves = '') => {
    const { session, recorder } = show(itinerary().world.standing(id));
    play(session, moves);
    return recorder;
  };
  return { played, ledger, trail, itinerary, visit, outcomes: () => ledger.progress().outcomes(played) };
}

describe('Enter leads on', () => {
  test('through a map, out of it when it is done, and into the next', () => {
    const { itinerary, visit } = player();
    expect(itinerary().leadFrom('top')).toEqual({ id: 'first', isOut: false });
    visit('a', 'R');
    expect(itinerary().leadFrom('first', 'a')).toEqual({ id: 'b', isOut: false });
    visit('b', 'R');
    expect(itinerary().leadFrom('top', 'first')).toEqual({ id: 'second', isOut: false });
    visit('c', 'R');
    expect(itinerary().leadFrom('first', 'c')).toEqual({ id: 'top', isOut: true });
  });

  test('past a skipped proof, and back to it when nothing else is open', () => {
    const { itinerary, visit } = player(mappedPack({ map: `${CAT} / @a+miau @b` }));
    visit('a').skip();
    expect(itinerary().leadFrom('map', 'a').id).toBe('b');
    visit('b', 'R');
    expect(itinerary().leadFrom('map', 'b').id).toBe('a');
    visit('a', 'R');
    expect(itinerary().leadFrom('map', 'a')).toBeUndefined();
  });

  test('by the map that is open, to a proof that is on two', () => {
    const { itinerary } = player(
      mappedPack({
        top: `${CAT} / @shut . @open+miau`,
        shut: `${CAT} / @a+miau`,
        open: `${CAT} / @a+miau`,
      }),
    );
    expect(itinerary().leadFrom('top')).toEqual({ id: 'open', isOut: false });
  });

  test('into a map whose parent has no icon of it', () => {
    const { itinerary } = player(
      mappedPack({
        top: `${CAT} / @outer+miau`,
        outer: `${CAT} / @inner+miau`,
        inner: { board: `${CAT} / @a+miau`, parent: 'top' },
      }),
    );
    expect(['top', 'outer'].map((id) => itinerary().leadFrom(id).id)).toEqual(['outer', 'inner']);
  });

  test('to a map that is a puzzle, and not out of it until it is won', () => {
    const puzzle = { board: 'MIAU IS YOU / FLAG IS WIN / miau flag', solution: 'R' };
    const { itinerary, visit } = player(mappedPack({ top: `${CAT} / @a+miau @puzzle @b`, puzzle }));
    expect(itinerary().leadFrom('puzzle')).toBeUndefined();
    visit('a', 'R');
    expect(itinerary().leadFrom('top', 'a')).toEqual({ id: 'puzzle', isOut: false });
    visit('puzzle', 'R');
    expect(itinerary().leadFrom('puzzle')).toEqual({ id: 'top', isOut: true });
  });

  test('last of all to a map with hints and an island, and not out of it until the island is reached', () => {
    const isles = { board: `${CAT} / @a:open+miau . @f:open`, hints: ['Swim.'] };
    const { itinerary, visit } = player(mappedPack({ top: `${CAT} / @isles:open+miau @b:open`, isles }));
    visit('a', 'R');
    expect([itinerary().outOfReach('isles'), itinerary().leadFrom('isles')]).toEqual([['f'], undefined]);
    expect(itinerary().leadFrom('top').id).toBe('b');
    visit('b', 'R');
    expect(itinerary().leadFrom('top').id).toBe('isles');
    visit('f', 'R');
    expect(itinerary().outOfReach('isles')).toEqual([]);
  });

  test('out of a map with hints whose open icon only waits behind a gate', () => {
    const gated = { board: `${CAT} / @a:open+miau ~line:wins=2 @f:open`, hints: ['Come back later.'] };
    const { itinerary, visit } = player(mappedPack({ top: `${CAT} / @gated:open+miau @b:open`, gated }));
    visit('a', 'R');
    expect(itinerary().outOfReach('gated')).toEqual([]);
    expect(itinerary().leadFrom('gated')).toEqual({ id: 'top', isOut: true });
  });

  test('a skip still counts after the proof has been tried again', () => {
    const { itinerary, visit } = player(
      mappedPack({ map: `${CAT} / @a+miau @b` }, { a: 'MIAU IS YOU / miau' }),
    );
    visit('a').skip();
    visit('a', 'RRLL');
    expect(itinerary().open.has('b')).toBe(true);
  });
});

test('a pack opens on the map that was played last, also in a new tab', () => {
  const { itinerary, visit, trail } = player();
  expect([itinerary().currentMap(), itinerary().arrivalOn('top')]).toEqual(['top', undefined]);
  visit('a', 'R');
  trail.shown = undefined;
  expect([itinerary().currentMap(), itinerary().arrivalOn('first'), itinerary().arrivalOn('top')]).toEqual([
    'first',
    'a',
    'first',
  ]);
});

test('a cursor comes out on an island, and is off it after leaving the map', () => {
  const { itinerary, visit } = player();
  visit('f', 'W');
  visit('f', 'R');
  expect(itinerary().arrivalOn('second')).toBe('f');
  visit('top');
  expect(itinerary().arrivalOn('second')).toBeUndefined();
});

test('leaving leads back the way that the player came, and never round in a ring', () => {
  const { itinerary, trail } = player();
  trail.enter('second', { from: 'first' });
  trail.enter('first', { from: 'second' });
  expect([itinerary().parentOf('second'), itinerary().parentOf('first')]).toEqual(['first', 'top']);
});

test.each([
  ['the way in was lost in a reload', {}, [['outer', 'inner']]],
  ['two maps name each other as parents', { outer: 'inner', inner: 'outer' }, []],
  ['the first map names a parent', { top: 'inner' }, []],
])('leaving ends at the first map when %s', (_, parents, entrances) => {
  const boards = { top: '@outer+miau', outer: '@inner+miau', inner: '@a+miau @outer' };
  const maps = Object.entries(boards).map(([id, row]) => [
    id,
    { board: `${CAT} / ${row}`, parent: parents[id] },
  ]);
  const { itinerary, trail } = player(mappedPack(Object.fromEntries(maps)));
  for (const [id, from] of entrances) trail.enter(id, { from });
  expect(['inner', 'outer', 'top'].map((id) => itinerary().parentOf(id))).toEqual([
    'outer',
    'top',
    undefined,
  ]);
});

test('a cursor does not come out on an icon that is not open', () => {
  const { itinerary, visit } = player();
  visit('c');
  expect(itinerary().arrivalOn('first')).toBeUndefined();
});

describe('finds', () => {
  const ROCK = [{ name: 'ROCK', type: 'object' }];

  test.each([
    ['R', ROCK],
    ['RX', ROCK],
    ['RZ', undefined],
    ['RZY', ROCK],
  ])('a change to the level, after %s', (moves, expected) => {
    const { visit, outcomes } = player();
    visit('d', moves);
    expect(outcomes().became.get('d')).toEqual(expected);
  });

  test('REVERT and the player can each turn an icon back, and an undo returns what it was before', () => {
    const { visit, outcomes, ledger, played } = player();
    changeIcon(ledger, played, 'f', ROCK);
    visit('f', 'RZ');
    expect(outcomes().became.get('f')).toEqual(ROCK);
    visit('f', 'R');
    visit('d', 'R');
    changeIcon(ledger, played, 'd', null);
    expect(outcomes().became.size).toBe(0);
  });

  test('a bonus needs no win, and outlasts an undo', () => {
    const { visit, outcomes } = player();
    visit('e', 'RZ');
    expect([[...outcomes().bonuses], [...outcomes().won]]).toEqual([['e'], []]);
  });

  test('a walk over a map is no attempt', () => {
    const { visit, outcomes } = player(mappedPack({ map: `${CAT} / @a+miau line` }));
    visit('map', 'RLRLRL');
    expect(outcomes().begun.size).toBe(0);
  });
});

test('the news of a map tells what opened, what was cleared and what changed', () => {
  const { itinerary, visit } = player();
  visit('a', 'R');
  const before = itinerary().world;
  visit('b', 'R');
  expect(newsOf('first', before, itinerary().world)).toEqual([
    'This map is cleared!',
    'Now open: “SECOND” and “C”.',
  ]);
  const later = itinerary().world;
  visit('d', 'R');
  expect(newsOf('second', later, itinerary().world)).toEqual(['“D” became ROCK.']);
});

test('a newly open map tells only of what is on it', () => {
  const { itinerary, visit } = player();
  const before = itinerary().world;
  visit('a', 'R');
  visit('b', 'R');
  expect(newsOf('second', before, itinerary().world)).toEqual(['Now open: “D” and “F”.']);
});
