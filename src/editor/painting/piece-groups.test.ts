import { expect, test } from 'vitest';
import { WORDS } from '../../engine/index.ts';
import { paletteNouns } from '../../pack/palette.ts';
import { packOf } from '../../pack/testing/pack-of.ts';
import { findKinds, pieceGroups } from './piece-groups.ts';

const pack = packOf('.', { POWER: '🔌' }, { WAXY: { meaning: 'Slides.', rules: [] } });

test('every word is offered once, and one that a noun has replaced only as that noun', () => {
  const groups = pieceGroups(pack);
  const words = groups.flatMap(({ kinds }) =>
    kinds.flatMap(({ name, type }) => (type === 'word' ? name : [])),
  );
  const all = new Set([...WORDS.map(({ name }) => name), ...paletteNouns(pack.palette), 'WAXY']);
  expect(words.toSorted()).toEqual([...all].sort());
  expect(groups.find(({ title }) => title === 'Nouns').kinds).toContainEqual({ name: 'POWER', type: 'word' });
});

test.each([
  ['wax', 'WAXY', 'word'],
  ['3d', '3D', 'word'],
  ['sharp', 'SHARP', 'letter'],
])('%s finds %s', (query, name, type) => {
  expect(findKinds(pack, query)[0]).toEqual({ name, type });
});
