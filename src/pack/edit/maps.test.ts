import { expect, test } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { mappedPack } from '../testing/mapped-pack.ts';
import { NO_OUTCOMES } from '../world/outcomes.ts';
import { World } from '../world/world.ts';
import { addMap, deleteBoard, moveBoard } from './board-lists.ts';
import { setBoardField } from './fields.ts';
import { removeNoun } from './nouns.ts';
import { plainSource } from './plain.ts';
import { removeWord, setWord } from './words.ts';
import type { WrittenPack } from './written-pack.ts';

const SOURCE = `module.exports = {
  id: 'test',
  title: 'Test',
  palette: { DUCK: '🦆' },
  words: { WAXY: { meaning: 'Slides.', rules: ['THIS IS PUSH'] } },
  maps: [
    // The top.
    { id: 'top', title: 'Top', board: '@a:open ~line @b:picture=duck @side' },
    { id: 'side', title: 'Side', parent: 'top', board: '@a . WAXY' },
  ],
  proofs: [
    { id: 'a', title: 'A', board: 'miau' },
    { id: 'b', title: 'B', board: 'miau' },
  ],
};`;
const [A, TOP, SIDE] = [0, 2, 3];

async function open(source: string): Promise<WrittenPack> {
  return { source, file: 'test.cjs', pack: await loadPack(source, 'test.cjs') };
}

/** Its source, once that is seen to load as its pack. */
async function loaded({ source, pack }: WrittenPack): Promise<string> {
  expect(await loadPack(source, 'test.cjs')).toEqual(pack);
  return source.replace(/(?<=\S) +/g, ' ');
}

const written = await open(SOURCE);

test('a new id reaches icons and parents, and nothing else', async () => {
  expect(await loaded(setBoardField(written, A, 'id', 'z'))).toBe(
    SOURCE.replaceAll('@a', '@z').replace("'a'", "'z'"),
  );
  expect(await loaded(setBoardField(written, TOP, 'id', 'peak'))).toBe(SOURCE.replaceAll("'top'", "'peak'"));
  expect(() => setBoardField(written, A, 'id', 'side')).toThrow('Another map already has the id "side".');
});

test('a new id reaches the discoveries that come after it', async () => {
  const source = SOURCE.replace(
    "parent: 'top',",
    "parent: 'top', discoveries: [{ after: ['a'], moves: 'W' }],",
  );
  const renamed = setBoardField(await open(source), 0, 'id', 'first');
  expect(await loaded(renamed)).toContain("discoveries: [{ after: ['first'], moves: 'W' }]");
});

test('a deleted board leaves a path where its icon joined one, and is no parent', async () => {
  const source = await loaded(deleteBoard(written, A));
  expect(source).toContain("'~line:open ~line @b:picture=duck @side'");
  expect(source).toContain("'. . WAXY'");
  expect(await loaded(deleteBoard(written, TOP))).not.toContain('parent');
  expect(await loaded(deleteBoard(deleteBoard(written, SIDE), TOP))).not.toContain('maps');
});

test('an icon on a board that code computes is not left to dangle', async () => {
  const computed = await open(SOURCE.replace("'@a . WAXY'", "'@' + 'a'"));
  expect(() => deleteBoard(computed, A)).toThrow('The board of "Side" is computed by code.');
  expect(() => setBoardField(computed, A, 'id', 'z')).toThrow('The board of "Side" is computed by code.');
});

test('a noun that only letters spell counts as used', async () => {
  const spelt = await open(SOURCE.replace(':picture=duck', '').replace("'B',", "'B', spells: ['DUCK'],"));
  expect(() => removeNoun(spelt, 'DUCK')).toThrow('DUCK is still used in "B".');
});

test('nouns and words count as used on a map, and are renamed there', async () => {
  expect(() => removeNoun(written, 'DUCK')).toThrow('DUCK is still used in "Top".');
  expect(() => removeWord(written, 'WAXY')).toThrow('WAXY is still used in "Side".');
  const renamed = setWord(written, {
    name: 'OILY',
    was: 'WAXY',
    meaning: 'Slides.',
    rules: ['THIS IS PUSH'],
  });
  expect(await loaded(renamed)).toBe(SOURCE.replaceAll('WAXY', 'OILY'));
});

test('a field or a move that does not fit is refused', () => {
  expect(() => setBoardField(written, TOP, 'parent', 'top')).toThrow('No other map has the id');
  expect(() => setBoardField(written, TOP, 'parent', 'a')).toThrow('No other map has the id');
  expect(() => setBoardField(written, TOP, 'clear', '-1')).toThrow('whole number');
  expect(() => setBoardField(written, TOP, 'chapter', 'One')).toThrow('A map has no chapter.');
  expect(() => moveBoard(written, TOP, A)).toThrow('listed apart');
});

test.each([1, 5, 1000])(
  'the first map leads through all of %i proofs in order, and the next starts bare',
  async (length) => {
    const ids = Array.from({ length }, (_, at) => `p${at}`);
    const list = mappedPack({}, Object.fromEntries(ids.map((id) => [id, 'miau'])));
    const { pack } = addMap(addMap({ source: plainSource(list, 'test.cjs'), file: 'test.cjs', pack: list }));
    for (const wins of [0, length - 1]) {
      const world = new World(pack, { ...NO_OUTCOMES, won: new Set(ids.slice(0, wins)) });
      expect(world.openIds({ onFoot: true })).toEqual(new Set(['map-1', ...ids.slice(0, wins + 1)]));
    }
    expect(new World(pack).linksOn('map-2')).toEqual([]);
  },
);
