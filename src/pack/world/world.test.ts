import { describe, expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { checkPack } from '../check-pack.ts';
import { Checker } from '../checker.ts';
import { boardRows } from '../edit/board-rows.ts';
import { mappedData, mappedPack } from '../testing/mapped-pack.ts';
import { NO_OUTCOMES } from './outcomes.ts';
import { World } from './world.ts';

const CAT = 'MIAU IS SELECT';
const ROCK = { name: 'ROCK', type: 'object' };

/** Each outcome is its ids, with spaces between. */
function worldOf(pack, { became = {}, ...ids } = {}) {
  const sets = Object.entries(ids).map(([outcome, list]) => [outcome, new Set(list.split(' '))]);
  return new World(pack, {
    ...NO_OUTCOMES,
    ...Object.fromEntries(sets),
    became: new Map(Object.entries(became)),
  });
}

/** The ways of a board below its first row: a capital is won, a small letter open, ? closed, - a path and # a shut gate. */
function picture(world, id = 'map') {
  const { width, height, pieces } = world.standing(id).level;
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const { x, y, icon, path } of pieces) {
    if (icon)
      rows[y][x] = { hidden: '.', closed: '?', open: icon.to[0], won: icon.to[0].toUpperCase() }[icon.state];
    if (path) rows[y][x] = { hidden: '.', shut: '#', open: '-' }[path.state];
  }
  return rows
    .slice(1)
    .map((row) => row.join('').replace(/\.+$/, ''))
    .join('/');
}

describe('what is open', () => {
  test.each([
    ['@a+miau ~line @b ~line @c', {}, 'a.?.?'],
    ['@a+miau ~line @b ~line @c', { won: 'a' }, 'A-b.?'],
    ['@a+miau ~line @b ~line @c', { skipped: 'a' }, 'a-b.?'],
    ['@a+miau ~line @b ~line @c', { begun: 'a' }, 'a.?.?'],
    ['@a+miau @b @c', { won: 'a' }, 'Ab?'],
    ['miau ~line @a ~line @b', {}, '.-a.?'],
    ['@a+miau ~line ~line @b / . ~line . . / . @c:hidden', {}, 'a..?//'],
    ['@a+miau ~line ~line @b / . ~line . . / . @c:hidden', { won: 'a' }, 'A--b/.-/.c'],
    ['@a+miau ~line:wins=2 ~line @c / @b', { won: 'a' }, 'A#.?/b'],
    ['@a+miau ~line:wins=2 ~line @c / @b', { won: 'a', skipped: 'b' }, 'A#.?/b'],
    ['@a+miau ~line:wins=2 ~line @c / @b', { won: 'a b' }, 'A--c/B'],
    ['@a+miau ~line:bonuses=1 @b', { won: 'a', bonuses: 'a' }, 'A-b'],
    ['@a+miau ~line:bonuses=1 @b', { won: 'a', bonuses: 'gone' }, 'A#?'],
    ['@a+miau ~line @b ~line @c ~line @d', { begun: 'c' }, 'a-b-c.?'],
    ['@a+miau ~line:wins=3 @b', { begun: 'b' }, 'a.b'],
  ])('%s after %j', (board, outcomes, expected) => {
    expect(picture(worldOf(mappedPack({ map: `${CAT} / ${board}` }), outcomes))).toBe(expected);
  });

  const pack = mappedPack({
    map: `${CAT} / @inner+miau ~line @d ~line:maps=1 @e`,
    inner: { board: `${CAT} / @a+miau @b ~line:here=2 @c`, clear: 2 },
  });

  test('a cleared map counts as a win of its icon, and towards gates', () => {
    expect(picture(worldOf(pack, { won: 'a' }))).toBe('i.?.?');
    expect(picture(worldOf(pack, { won: 'a b d' }))).toBe('I-D-e');
    expect(picture(worldOf(pack, { won: 'a d' }), 'inner')).toBe('Ab.?');
    expect(picture(worldOf(pack, { won: 'a b' }), 'inner')).toBe('AB-c');
  });

  test('skips lead out of a map, and do not clear it', () => {
    expect(picture(worldOf(pack, { won: 'a', skipped: 'b' }))).toBe('i-d.?');
  });

  test('a map of maps is cleared when they are, and is met with any proof within it', () => {
    const nested = mappedPack({
      map: `${CAT} / @a+miau ~line @region ~line @d`,
      region: `${CAT} / @east+miau @west @map`,
      east: `${CAT} / @b+miau @region`,
      west: `${CAT} / @c+miau`,
    });
    expect(picture(worldOf(nested, { won: 'b' }))).toBe('a-r.?');
    expect(picture(worldOf(nested, { won: 'b', skipped: 'c' }))).toBe('a-r-d');
    expect(picture(worldOf(nested, { won: 'b c' }))).toBe('a-R-d');
  });

  test('a proof on two maps, or a way back, opens nothing that lies before it', () => {
    const shared = mappedPack({
      map: `${CAT} / @a+miau @e ~line:wins=5 @vault:hidden`,
      vault: `${CAT} / @b+miau ~line @c ~line @a / ~line / @d / ~line / @map`,
    });
    const world = worldOf(shared, { begun: 'a e' });
    expect([picture(world), picture(world, 'vault')]).toEqual(['ae', 'b.?.a//?//m']);
  });

  test('maps may lie as deep within each other as a pack has room for', () => {
    const maps = Array.from({ length: 1000 }, (_, depth) => [
      `m${depth}`,
      `cursor+@${depth < 999 ? `m${depth + 1}` : 'a'}`,
    ]);
    const world = worldOf(mappedPack(Object.fromEntries(maps)), { won: 'a' });
    expect([world.isWon('m0'), world.boardsAbove('a').length]).toEqual([true, 1000]);
  });

  test('a proof is no secret if one of its icons is plain', () => {
    const world = worldOf(
      mappedPack({ map: `${CAT} / @inner+miau . @a:hidden @b:hidden`, inner: `${CAT} / @c+miau @a` }),
    );
    expect([world.isSecret('a'), world.isSecret('b')]).toEqual([false, true]);
  });

  test('what lies within a secret map is secret until that is found', () => {
    const pack = mappedPack({ map: `${CAT} / @a+miau @inner:hidden`, inner: `${CAT} / @b+miau @c` });
    expect([worldOf(pack).isSecret('c'), worldOf(pack, { won: 'a' }).isSecret('c')]).toEqual([true, false]);
  });

  test('what two secret maps share is secret too', () => {
    const inner = `${CAT} / @b+miau`;
    const pack = mappedPack({ map: `${CAT} / @a+miau @one:hidden @two:hidden`, one: inner, two: inner });
    expect([worldOf(pack).isSecret('b'), worldOf(pack, { won: 'a' }).isSecret('b')]).toEqual([true, false]);
  });

  test('what the list opens from the start is no secret, whatever its icons', () => {
    const inner = { board: `${CAT} / @b+miau @c`, open: true };
    const pack = mappedPack({ map: `${CAT} / @a+miau @inner:hidden`, inner });
    expect(['inner', 'b', 'c'].filter((id) => worldOf(pack).isSecret(id))).toEqual([]);
    const { maps: _, ...list } = mappedPack({ map: 'cursor+@a' }, { a: 'cursor . @b:hidden' });
    expect(worldOf(list).isSecret('b')).toBe(false);
  });

  test('a gate gives way to a win behind it, unless a trick may have reached that', () => {
    const gated = (mark) => mappedPack({ map: `${CAT} / @a+miau ~line:wins=9 ~line @b${mark}` });
    expect(picture(worldOf(gated(''), { won: 'a b' }))).toBe('A--B');
    expect(picture(worldOf(gated(''), { won: 'a', skipped: 'b' }))).toBe('A#-b');
    expect(picture(worldOf(gated(':open'), { won: 'a b' }))).toBe('A#-B');
  });

  test('what a win on an island opens is on foot from there', () => {
    const pack = mappedPack({ map: `${CAT} / @a+miau . @b:open ~line @c` });
    expect([...worldOf(pack, { won: 'b' }).openIds({ onFoot: true })]).toEqual(['map', 'a', 'b', 'c']);
  });

  test('an island is open, but not on foot until it has been met', () => {
    const island = mappedPack({ map: `${CAT} / @a:open+miau . @b:open` });
    expect([...worldOf(island).openIds()]).toEqual(['map', 'a', 'b']);
    expect([...worldOf(island).openIds({ onFoot: true })]).toEqual(['map', 'a']);
    expect([...worldOf(island, { begun: 'b' }).openIds({ onFoot: true })]).toEqual(['map', 'a', 'b']);
  });
});

describe('what a level became', () => {
  const pack = mappedPack({ map: `${CAT} / ROCK IS MOVE / @a+miau . .` });
  const namesOf = (remains) =>
    worldOf(pack, { became: { a: remains } })
      .standing('map')
      .level.pieces.flatMap(({ name, icon }) => (icon ? name : []));

  test('takes the place of its icon, and obeys the map', () => {
    const map = new Simulation(worldOf(pack, { became: { a: [ROCK] } }).standing('map').level);
    map.step('W');
    expect(map.entities().filter(({ word }) => !word)).toMatchObject([
      { name: 'ROCK', x: 1, icon: { to: 'a', state: 'open' } },
      { name: 'MIAU', x: 1 },
    ]);
  });

  test('may be nothing, or several things, and is forgotten if the pack has lost the noun', () => {
    expect(namesOf([])).toEqual([]);
    expect(namesOf([ROCK, { name: 'WIN', type: 'word' }])).toEqual(['ROCK', 'WIN']);
    expect(namesOf([{ name: 'DODO', type: 'object' }])).toEqual(['LEVEL']);
  });
});

test.each([
  ['ON KEY', '@a:open+key', true],
  ['ON KEY', '@a:open key', false],
  ['NEAR KEY', '@a:open / . key', true],
  ['NEAR KEY', '@a:open . key', false],
  ['NEAR KEY', '@a:open ~key', false],
  ['FACING KEY', '@a:open key', true],
  ['FACING KEY', '@a:open:down key', false],
  ['SEEING KEY', '@a:open:down / key', true],
  ['SEEING KEY', '@a:open . key', false],
  ['NOT NEAR KEY', '@a:open . key', true],
  ['NEAR TEXT', '@a:open', true],
])('LEVEL %s sees the icon in %s: %s', (condition, around, holds) => {
  const pack = mappedPack({ map: `${CAT} / ${around}` }, { a: `LEVEL ${condition} IS ROCK` });
  const inside = new Simulation(worldOf(pack).standing('a').level);
  inside.step('W');
  expect(inside.status).toBe(holds ? 'transformed' : 'playing');
});

test('a map is written back as it was read', () => {
  const row = '@a:open:label=A1 rock@b:up:hidden @c:picture=key ~line ~door:open:wins=2 line+miau';
  const pack = mappedPack({ map: row });
  expect(boardRows(pack.maps[0].level, pack).join().split(/ +/)).toEqual(row.split(' '));
});

describe('problems', () => {
  const problemsOf = (maps, proofs) => {
    const checker = new Checker();
    checkPack(mappedData(maps, proofs), checker);
    return [...checker.faults, ...checker.warnings].map(({ code }) => code);
  };

  test.each([
    ['@a+miau @lnch', 'icon-leads-nowhere'],
    ['@a:locked+miau', 'bad-icon-mark'],
    ['@a+miau ~line:wins=0', 'bad-path-mark'],
    ['miau ~line@a', 'path-and-icon'],
    ['@a+miau . @b', 'never-reached'],
    ['@a+miau ~line:wins=2', 'gate-never-opens'],
    ['@a+miau ~line:bonuses=1', 'gate-never-opens'],
    ['@a+miau ~line:wins=2 @b', 'never-reached gate-never-opens'],
    ['@a+miau ~line:wins=1 @B', ''],
  ])('%s', (board, codes) => {
    const proofs = board.includes('@B') ? { b: 'MIAU IS YOU miau' } : {};
    expect(problemsOf({ map: `${CAT} / ${board}` }, proofs).sort()).toEqual(
      codes.split(' ').filter(Boolean).sort(),
    );
  });

  test('play goes on through each gate that opens, and past each map that is cleared or won', () => {
    const maps = {
      map: `${CAT} / @inner+miau ~line:maps=1 @c ~line:wins=3 @puzzle ~line:maps=2 @d ~line:wins=5`,
      inner: `${CAT} / @a+miau ~line:here=1 @b`,
      puzzle: 'ALL IS DONE / MIAU IS YOU / miau',
    };
    expect(problemsOf(maps)).toEqual(['gate-never-opens']);
  });

  test('a map may not share an id with a proof, or name a parent that is no map', () => {
    expect(problemsOf({ a: `${CAT} / @a+miau` })).toEqual(['proof-id-taken']);
    expect(problemsOf({ map: { board: `${CAT} / @a+miau`, parent: 'a' } })).toEqual(['parent-unknown']);
  });
});
