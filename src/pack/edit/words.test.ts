import { expect, test } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { removeNoun, setNoun } from './nouns.ts';
import { plainSource } from './plain.ts';
import { removeWord, setWord } from './words.ts';

const SOURCE = `module.exports = {
  id: 'test',
  title: 'Test',
  palette: { WICK: '🕯️' },
  words: {
    // The first.
    waxy: {
      meaning: 'Slides.',
      rules: [
        'this is push', // always
        'THIS NEAR WICK IS MELT',
      ],
    },
    SLY: { meaning: 'Sly.', rules: ['THIS IS WAXY'], color: '#ABC' },
  },
  proofs: [{ id: 'a', title: 'A', board: 'ROCK IS WAXY:up POWER', needs: { break: 'ROCK IS WAXY' } }],
};
`;
const BARE = "module.exports = { id: 'test', title: 'Test', proofs: [{ id: 'a', title: 'A', board: '.' }] };";
const WAXY = {
  was: 'WAXY',
  name: 'WAXY',
  meaning: 'Slides.',
  rules: ['THIS IS PUSH', 'THIS NEAR WICK IS MELT'],
};
const SOFT = { name: ' soft ', meaning: "It's <b>soft</b>.", rules: ['this is weak'] };

const open = async (source, file = 'test.cjs') => ({ source, file, pack: await loadPack(source, file) });

async function sourceAfter(written) {
  expect(await loadPack(written.source, written.file)).toStrictEqual(written.pack);
  return written.source;
}

test('a changed rule leaves the others as they were written', async () => {
  const after = setWord(await open(SOURCE), { ...WAXY, rules: ['THIS IS PUSH', 'this is hot'] });
  expect(await sourceAfter(after)).toBe(SOURCE.replace('THIS NEAR WICK IS MELT', 'THIS IS HOT'));
});

test('a new name reaches tiles, needs and other definitions', async () => {
  const after = setWord(await open(SOURCE), { ...WAXY, name: 'oily' });
  expect(await sourceAfter(after)).toBe(SOURCE.replace(/waxy/gi, 'OILY'));
});

test.each(['test.cjs', 'test.json'])('words come and go in %s', async (file) => {
  const before = await open(plainSource((await open(BARE)).pack, file), file);
  const one = setWord(before, SOFT);
  const two = setWord(one, { ...SOFT, name: 'softer', color: '#123456' });
  expect(await sourceAfter(two)).toBe(plainSource(two.pack, file));
  expect(Object.keys(two.pack.words)).toEqual(['SOFT', 'SOFTER']);
  expect(await sourceAfter(removeWord(two, 'SOFTER'))).toBe(one.source);
  expect(await sourceAfter(removeWord(one, 'SOFT'))).toBe(before.source);
});

test.each([
  [(written) => setWord(written, { ...SOFT, name: 'sly' }), 'two words called SLY'],
  [(written) => setWord(written, { ...WAXY, rules: ['THIS IS SLY'] }), 'WAXY uses SLY uses WAXY'],
  [(written) => removeWord(written, 'WAXY'), 'WAXY is still used in "A"'],
  [(written) => removeNoun(written, 'WICK'), 'WICK is still used in the rules of WAXY'],
  [(written) => setNoun(written, 'sly', { glyph: '🦊' }), 'SLY is a noun of the palette'],
  [(written) => setNoun(written, 'power', { glyph: '🔌' }), 'POWER is used as a word in "A"'],
])('an edit is refused: case %#', async (edit, message) => {
  const written = await open(SOURCE);
  expect(() => edit(written)).toThrow(message);
});

test('a noun may take the place of a newer word that the pack does not use', async () => {
  expect(await sourceAfter(setNoun(await open(SOURCE), 'boom', { glyph: '💥' }))).toContain("BOOM: '💥'");
});

test('a word on a computed board is not renamed', async () => {
  const written = await open(SOURCE.replace("'ROCK IS WAXY:up POWER'", "'ROCK IS ' + 'WAXY'"));
  expect(() => setWord(written, { ...WAXY, name: 'OILY' })).toThrow('The board of "A" is computed');
});
