import { expect, test } from 'vitest';
import { checkPack } from '../check-pack.ts';
import { Checker } from '../checker.ts';
import { mappedData } from '../testing/mapped-pack.ts';
import { everyBoard } from '../world/ways.ts';
import { BUILT_IN_PLACES, placeNameOf, placeOfBoard } from './built-in.ts';

function check(fields, maps = { top: '@a:open' }, proofs = {}) {
  const checker = new Checker();
  const pack = checkPack({ ...mappedData(maps, proofs), ...fields }, checker);
  return { pack, messages: checker.faults.map(({ message }) => message) };
}

test('a board is in its own place, or its map’s, or its pack’s', () => {
  const maps = { top: '@a:open @inner:open', inner: { board: '@b:open @c:open', place: 'Pond' } };
  const { pack } = check({ place: 'hill' }, maps, { c: { board: 'miau', place: 'night' } });
  expect(everyBoard(pack).map((board) => `${board.id} ${placeNameOf(pack, board)}`)).toEqual([
    'a hill',
    'b pond',
    'c night',
    'top hill',
    'inner pond',
  ]);
});

test('a pack’s own place takes what it leaves out from the one that it is like, and may have a built-in name', () => {
  const { pack } = check({
    place: 'garden',
    places: { Garden: { like: 'snow', dark: { ground: '#123' }, music: { tempo: 99 } } },
  });
  const { snow } = BUILT_IN_PLACES;
  expect(placeOfBoard(pack)).toEqual({
    ...snow,
    dark: { ...snow.dark, ground: '#112233' },
    music: { ...snow.music, tempo: 99 },
  });
});

test.each([
  [{ place: 'gardn' }, 'did you mean garden?'],
  [{ place: 'constructor' }, 'unknown place "constructor"'],
  [{ places: { 'the moor': {} } }, 'cannot name a place'],
  [{ places: { moor: { like: 'moor' } } }, 'unknown place "moor"'],
  [{ places: { moor: { life: 'rain' } } }, "one of 'none', 'petals'"],
  [{ places: { moor: { dark: { ground: 'green' } } } }, 'a colour such as'],
  [{ places: { moor: { music: { tempo: 500 } } } }, 'from 40 to 140'],
  [{ places: { moor: 'hill' } }, 'an object such as'],
])('%j is refused', (fields, words) => {
  expect(check(fields).messages).toEqual([expect.stringContaining(words)]);
});
