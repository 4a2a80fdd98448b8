import data from 'emojibase-data/en/compact.json';
import { expect, test } from 'vitest';
import { bareGlyph } from '../../pack/palette.ts';
import { emojiOf, nounFor, searchEmoji } from './emoji-search.ts';

const all = emojiOf(data);

test.each([
  ['duck', '🦆', 'DUCK'],
  ['  Cat ', '🐈', 'CAT'],
  ['spout wha', '🐳', 'WHALE'],
  ['dog face', '🐶', 'DOG'],
  ['☁', '☁', 'CLOUD'],
])('"%s" finds %s first, to be called %s', (query, glyph, noun) => {
  const [first] = searchEmoji(all, query);
  expect([bareGlyph(first.glyph), nounFor(first)]).toEqual([glyph, noun]);
});

test('no query lists all, and a query that fits nothing lists none', () => {
  expect(searchEmoji(all, '')).toHaveLength(all.length);
  expect([...searchEmoji(all, 'qqqq'), ...searchEmoji(all, '→')]).toEqual([]);
});
