import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { NO_OUTCOMES } from '../../world/outcomes.ts';
import { World } from '../../world/world.ts';
import { imported, played } from './testing/imported.ts';
import { levelFiles, packFiles } from './testing/write-pack.ts';

const WALK = { board: 'BABA IS YOU / FLAG IS WIN / baba . flag' };

const map = (board, fields = {}, general = {}) => ({
  board,
  ...fields,
  general: { leveltype: 1, ...general },
});
const icon = (file, X, fields = {}) => ({ file, X, Y: 1, ...fields });
const after = (pack, ...won) => new World(pack, { ...NO_OUTCOMES, won: new Set(won) });

test('a map has its icons, paths, gates and cursor, and is walked', async () => {
  const icons = [
    icon('ONE', 1, { state: 2, number: 7 }),
    icon('two', 4, { style: 1, number: 1, dir: 1 }),
    icon('x', 5, { style: 2, number: 1, state: 0 }),
  ];
  const paths = [
    { X: 2, Y: 1, style: 1, requirement: 9 },
    { X: 3, Y: 1, gate: 4, requirement: 1, object: 'object062' },
  ];
  const top = map('. . . . .', { icons, paths }, { selectorX: 1, selectorY: 1, unlockcount: 2 });
  const { pack, rows, warnings } = await imported(
    packFiles({ x: WALK, two: WALK, one: WALK, top }, { start: 'TOP' }),
  );
  expect(rows.top).toBe(
    '@one:open:label=7+cursor ~line:open ~door:here=1 @two:up:label=B @x:hidden:label=••',
  );
  expect([pack.proofs.map(({ id }) => id), pack.maps[0].clear, warnings]).toEqual([
    ['one', 'two', 'x'],
    2,
    [],
  ]);
  expect(
    played(pack, 'top', 'RRR')
      .entities()
      .find(({ name }) => name === 'CURSOR').x,
  ).toBe(1);
  expect(
    after(pack, 'one')
      .standing('top')
      .level.pieces.find(({ x }) => x === 2),
  ).toMatchObject({ name: 'LINE', path: { state: 'open' } });
  expect([...after(pack, 'one').openIds()]).toEqual(['top', 'one', 'two']);
});

test("an icon shows a picture of the pack's own", async () => {
  const icons = [icon('one', 1, { style: -1, number: 1 }), icon('one', 2, { style: -1, number: 2 })];
  const more = '[icons]\n1file=icon_moor_1\n1root=0\n2file=icon_lake_1\n2root=1';
  const png = encode({ width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) });
  const { pack, rows } = await imported({
    ...packFiles({ one: WALK, top: map('. .', { icons, more }) }),
    'Sprites/icon_moor_1.png': png,
  });
  expect(rows.top).toBe('@one:picture=icon-moor-1 @one');
  expect(pack.palette['ICON-MOOR-1'].image).toMatch(/^data:image\/png/);
});

test('records past the count are deleted ones', async () => {
  const fields = {
    icons: [icon('one', 1), icon('gone', 2)],
    paths: [{ X: 2, Y: 1 }],
    specials: [{ X: 1, Y: 1, data: 'sign=old' }],
  };
  const { pack, rows, warnings } = await imported(
    packFiles({ one: WALK, top: map('cursor .', fields, { levels: 1, paths: 0, specials: 0 }) }),
  );
  expect([rows.top, pack.maps[0].signs, warnings]).toEqual(['cursor+@one:label=0 .', undefined, []]);
});

test.each([
  [{ leveltype: 1, selectorX: 2, selectorY: 1 }, 'cursor cursor'],
  [{ leveltype: 1, selectorX: 1, selectorY: 1 }, 'cursor .'],
  [{ leveltype: 1, selectorX: 2, selectorY: 0 }, 'cursor .'],
  [{ leveltype: 0, selectorX: 2, selectorY: 1 }, 'cursor .'],
])('with %j the board is %s', async (general, board) => {
  expect((await imported(levelFiles('a', { board: 'cursor .', general }))).rows.a).toBe(board);
});

test('an icon that leads nowhere is a warning, and the way goes on past it', async () => {
  const icons = [
    icon('one', 1, { state: 2 }),
    icon('nothing', 2),
    icon('mod', 3, { state: 0 }),
    icon('two', 4),
  ];
  const mod = { board: 'TEXT_A' };
  const { pack, warnings } = await imported(
    packFiles({ one: WALK, two: WALK, mod, top: map('cursor . . .', { icons }) }),
  );
  expect(warnings.slice(1)).toEqual([
    'an icon leads nowhere, since the pack has no level "nothing"',
    'an icon leads nowhere, since the level "mod" is skipped',
  ]);
  expect([after(pack).openIds().has('two'), after(pack, 'one').openIds({ onFoot: true }).has('two')]).toEqual(
    [false, true],
  );
});

test('specials make icons of objects, which stay on the board, and put up signs', async () => {
  const specials = [
    { X: 1, Y: 1, data: 'level,one,0,3' },
    { X: 2, Y: 1, data: 'level,one,1,0,0' },
    { X: 3, Y: 1, data: 'sign=$2,2Stop, now==or not' },
    { X: 3, Y: 1, data: 'sign_lang=key' },
    { X: 3, Y: 1, data: 'controls,up' },
  ];
  const { pack, rows, warnings } = await imported(
    packFiles({ one: WALK, top: map('rock+key flag sign', { specials }) }),
  );
  expect(rows.top).toBe('rock@one:open:label=3+key@one:open:label=3 flag@one:label=A sign');
  expect(pack.maps[0].signs).toEqual([{ x: 2, y: 0, text: 'Stop, now\nor not' }]);
  expect(warnings).toEqual([
    "a sign is left out: its text is in the original's translations, not in the pack",
  ]);
});

test('play starts on the top map, and the first level and drafts are open too', async () => {
  const levels = {
    a: map('cursor .', { icons: [icon('one', 1), icon('top', 2)] }),
    top: map('cursor', { icons: [icon('a', 1, { state: 2 })] }),
    one: { ...WALK, general: { customparent: 'Top' } },
    first: WALK,
    draft: { ...WALK, general: { customparent: 'gone' } },
  };
  const { pack, warnings } = await imported(packFiles(levels, { start: 'top', firstlevel: 'first' }));
  expect(pack.maps.map(({ id, clear }) => [id, clear])).toEqual([
    ['top', 0],
    ['a', 0],
  ]);
  expect(pack.proofs.map(({ id, open }) => [id, open])).toEqual([
    ['first', true],
    ['one', undefined],
    ['draft', true],
  ]);
  expect([after(pack).parentOf('one'), after(pack).parentOf('a')]).toEqual(['top', 'top']);
  expect(warnings).toEqual([
    'no icon ever opens draft, so the list offers it from the start',
    'its parent "gone" is left out: the pack has no other map of that name',
  ]);
});

test('without a start, the top map is one that no other links', async () => {
  const levels = {
    a: map('cursor', { icons: [icon('one', 1)] }),
    b: map('cursor', { icons: [icon('a', 1)] }),
    one: WALK,
  };
  expect((await imported(packFiles(levels))).pack.maps.map(({ id }) => id)).toEqual(['b', 'a']);
});
