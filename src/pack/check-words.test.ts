import { describe, expect, test } from 'vitest';
import { WORDS } from '../engine/index.ts';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { loadPack } from './load-pack.ts';
import { readPack } from './read-pack.ts';
import { RESERVED_WORDS } from './reserved-words.ts';
import { wordOf } from './vocabulary.ts';

const json = (fields, proof = {}) =>
  JSON.stringify({
    id: 'demo',
    title: 'Demo',
    ...fields,
    proofs: [{ id: 'one', title: 'One', board: 'MIAU IS YOU miau', ...proof }],
  });
const problemsOf = async (source, file = 'a.json') =>
  (await readPack(source, file, startNodeWorker).catch((error) => error)).problems;
const codesOf = async (source) => (await problemsOf(source)).map(({ code }) => code);
const word = (...rules) => ({ meaning: 'Does things.', rules });
const numbered = (length, rulesOf) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`W${at}`, word(...rulesOf(at))]));

describe("a pack's own word", () => {
  test('is read in any letter case and spacing', async () => {
    const words = { Wäxy: { meaning: ' Slides. ', rules: ['  this\tis\u00A0push '], color: '#AbC' } };
    const pack = await loadPack(json({ words }), 'a.json');
    expect(pack.words).toEqual({ WÄXY: { meaning: 'Slides.', rules: ['THIS IS PUSH'], color: '#aabbcc' } });
    expect(wordOf(pack, 'WÄXY')).toMatchObject({ class: 'property', meaning: 'Slides.' });
  });

  test('can be spelled, needed and felt, with no rules of its own', async () => {
    const board = [
      'MIAU IS YOU . . .',
      'miau ROCK . IS [W] [E]',
      '. rock . . . .',
      'ROCK FEELING WE IS WIN .',
    ];
    const proof = { board, solution: 'RD', needs: { make: 'rock is we' } };
    expect(await problemsOf(json({ words: { WE: word() } }, proof))).toEqual([]);
  });

  test.each([
    [{ push: word() }, 'word-reserved'],
    [{ BOOM: word() }, 'word-reserved'],
    [{ THIS: word() }, 'word-reserved'],
    [{ rock: word() }, 'word-is-noun'],
    [{ 'SO WAXY': word() }, 'word-malformed'],
    [{ ['__proto__']: word() }, 'word-malformed'],
    [{ WAXY: word(), waxy: word() }, 'word-repeated'],
    [{ WAXY: 'THIS IS PUSH' }, 'wrong-value'],
    [{ WAXY: { meaning: 'Slides.', rules: 'THIS IS PUSH' } }, 'wrong-value'],
    [{ WAXY: { meaning: 'x'.repeat(301), rules: [] } }, 'wrong-value'],
    [{ WAXY: { rules: [] } }, 'missing-field'],
    [[word()], 'wrong-value'],
    [{ WAXY: word('THIS IS constructor') }, 'definition-unknown-word'],
    [{ WAXY: word('THIS IS C AND PLAY C') }, 'definition-unknown-word'],
    [{ WAXY: word('THIS IS PUSH STOP') }, 'definition-no-sentence'],
    [{ WAXY: word(' ') }, 'definition-no-sentence'],
    [{ WAXY: word('ROCK IS PUSH') }, 'definition-not-about-this'],
    [{ WAXY: word(`THIS IS ${'NOT '.repeat(200)}PUSH`) }, 'definition-too-long'],
    [{ WAXY: word('THIS IS SOFT'), SOFT: word('THIS IS NOT WAXY') }, 'definition-cycle'],
    [
      numbered(10, (at) => [at ? `THIS IS W${at - 1} AND W${at - 1}` : 'THIS IS PUSH']),
      'definition-too-large',
    ],
    [numbered(101, () => []), 'too-many-words'],
    [numbered(30, () => Array(100).fill('THIS IS PUSH')), 'definitions-too-long'],
  ])('is refused in case %# with one problem', async (words, code) => {
    expect(await codesOf(json({ words }))).toEqual([code]);
  });

  test('cannot hide a noun of the pack or its glyph', async () => {
    const fields = { palette: { POWER: '🔌', EX: 'X' }, words: { POWER: word(), X: word() } };
    expect(await codesOf(json(fields))).toEqual(['word-is-noun', 'word-is-noun']);
  });

  test.each([
    [{ words: { WAXY: word('THIS IS WAXY') } }, 'definition-cycle'],
    [{ word: { WAXY: word() } }, 'unknown-field'],
    [{ words: 'WAXY' }, 'wrong-value'],
  ])('at fault is no second mistake on a board: %j', async (fields, code) => {
    expect(await codesOf(json(fields, { board: 'MIAU IS YOU AND WAXY miau' }))).toEqual([code]);
  });

  test('has its mistakes placed in the source, and is suggested', async () => {
    const source = `module.exports = { id: 'a', title: 'A',
words: { WAXY: { meaning: 'Slides.', rules: ['THIS IS PUSH', 'this is  stpo'] } },
proofs: [{ id: 'b', title: 'B', board: 'WAXI' }] };`;
    expect(await problemsOf(source, 'a.cjs')).toMatchObject([
      { line: 2, column: 72, message: 'unknown word "stpo": did you mean STOP?' },
      { line: 3, column: 41, message: 'unknown word "WAXI": did you mean WAXY?' },
    ]);
  });
});

describe('a noun with the name of a word', () => {
  const yielding = WORDS.map(({ name }) => name).filter(
    (name) => !RESERVED_WORDS.includes(name) && name !== '3D',
  );

  test.each(yielding)('takes the place of %s', async (name) => {
    const board = ['MIAU IS YOU . .', `miau ${name} . IS WIN`, `. ${name.toLowerCase()} . . .`];
    const proof = { board, solution: 'RD', needs: { make: `${name} IS WIN` } };
    const { pack, problems } = await readPack(
      json({ palette: { [name]: '🔌' } }, proof),
      'a.json',
      startNodeWorker,
    );
    expect(problems).toEqual([]);
    expect(wordOf(pack, name)).toBeUndefined();
  });

  test('is refused for a reserved word', async () => {
    const palette = Object.fromEntries(RESERVED_WORDS.map((name) => [name, '🔌']));
    expect(await codesOf(json({ palette }))).toEqual(RESERVED_WORDS.map(() => 'noun-reserved'));
  });
});

test.each([
  ['FOLOW', 'did you mean FOLLOW?'],
  ['FOLLOWS', 'did you mean FOLLOW?'],
  ['PILLOW', 'a new noun needs an entry'],
])('for %s, the advice is: %s', async (board, advice) => {
  expect((await problemsOf(json({}, { board })))[0].message).toContain(advice);
});

test('a need can name a note', async () => {
  const pack = await loadPack(json({}, { needs: { make: 'rock play csharp' } }), 'a.json');
  expect(pack.proofs[0].needs).toEqual([{ make: 'ROCK PLAY CSHARP' }]);
});
