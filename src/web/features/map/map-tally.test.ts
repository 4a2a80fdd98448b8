import { expect, test } from 'vitest';
import { mappedPack } from '../../../pack/testing/mapped-pack.ts';
import { NO_OUTCOMES } from '../../../pack/world/outcomes.ts';
import { World } from '../../../pack/world/world.ts';
import { mapTally } from './map-tally.ts';

const pack = mappedPack({ top: 'cursor+@first @second', first: 'cursor+@a', second: 'cursor+@b' });

test.each([
  ['first', 'a', 'Cleared: 1 of 1 solved'],
  ['top', 'a', '1 of 2 maps cleared'],
  ['top', 'a b', 'Cleared: 2 of 2 maps'],
])('the map %s, with %s won, reads “%s”', (id, won, tally) => {
  const world = new World(pack, { ...NO_OUTCOMES, won: new Set(won.split(' ')) });
  expect(mapTally(world, world.map(id)!)).toBe(tally);
});
