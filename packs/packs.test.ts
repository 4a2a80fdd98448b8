import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordInfo } from '../src/engine/index.ts';
import { loadPack } from '../src/index.ts';
import { starterSource } from '../src/cli/starter.ts';
import { overlayPalette } from '../src/pack/overlay-palette.ts';
import { nativeDirection } from '../src/pack/palette.ts';
import { knownProfile } from '../src/pack/profiles.ts';
import { readPack } from '../src/pack/read-pack.ts';
import { RESERVED_WORDS } from '../src/pack/reserved-words.ts';
import { missedNeeds, solutionFailure } from '../src/pack/solution.ts';
import { startNodeWorker } from '../src/sandbox/start-node-worker.ts';
import { PALETTE } from '../src/scene/testing/facing-boards.ts';

const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.cjs'));
const sourceOf = (file) => readFileSync(`${import.meta.dirname}/${file}`, 'utf8');
const packs = await Promise.all(files.map((file) => loadPack(sourceOf(file), file)));

const proofs = packs.flatMap((pack) => pack.proofs);

describe.each(packs)('$title', (pack) => {
  test.each(pack.proofs)('$id has hints, and a solution that wins and meets its needs', (proof) => {
    const { level, solution, needs = [], hints } = proof;
    expect(solutionFailure(level, solution)).toBeUndefined();
    expect(missedNeeds(level, solution, needs)).toEqual([]);
    expect([2, 3]).toContain(hints.length);
  });
});

test('every `faces` that we ship is the way that the art was seen to look', async () => {
  const others = [
    await loadPack(starterSource('starter', 'Starter'), 'starter.cjs'),
    await loadPack('{ "levels": [{ "id": 1, "ascii": "___\\n_b_\\n___" }] }', 'keke.json'),
    { palette: overlayPalette(PALETTE) },
  ];
  const declared = [...packs, ...others].flatMap(({ palette }) =>
    Object.entries(palette).flatMap(([noun, { glyph }]) => {
      const faces = nativeDirection(noun, palette);
      return faces ? [{ glyph, faces }] : [];
    }),
  );
  const seen = (glyph) => (glyph === '🐈' ? 'left' : knownProfile(glyph));
  expect(declared).toEqual(declared.map(({ glyph }) => ({ glyph, faces: seen(glyph) })));
  expect(declared).toContainEqual({ glyph: '🐌', faces: 'left' });
  expect(declared).toContainEqual({ glyph: '🚶‍➡️', faces: 'right' });
});

test('only the opening proofs have no needs', () => {
  expect(proofs.filter(({ needs = [] }) => needs.length === 0).map(({ id }) => id)).toEqual([
    'first-steps',
    'finish-the-sentence',
  ]);
});

function isNeeded(word, { level, solution, needs = [] }) {
  // A word that only restricts, such as NEAR, breaks no solution by going.
  if (needs.some((need) => (need.make ?? need.break).split(' ').includes(word))) return true;
  // A letter is pushed like any tile, and says nothing.
  const muted = (piece) =>
    piece.type === 'word' && piece.name === word ? { ...piece, name: 'Q', type: 'letter' } : piece;
  return (
    level.pieces.some((piece) => muted(piece) !== piece) &&
    solutionFailure({ ...level, pieces: level.pieces.map(muted) }, solution) !== undefined
  );
}

const needing = (words) => proofs.filter((proof) => words.some((word) => isNeeded(word, proof)));

const taught = RESERVED_WORDS.filter((word) => !wordInfo(word).look);
const own = packs.flatMap(({ words = {} }) => Object.keys(words));
/** Each is one word in its several directions, and they count together. */
const TURNED = ['UP DOWN LEFT RIGHT', 'FALLUP FALLLEFT FALLRIGHT', 'NUDGEUP NUDGEDOWN NUDGELEFT NUDGERIGHT'];
const NEWER = 'STILL POWER POWERED AUTO FOLLOW FEELING FEAR MIMIC REVERT BACK YOU2';
const RARER = 'REVERSE 3D CHILL HOLD BOOM PHANTOM SEEING';
const turned = TURNED.flatMap((words) => words.split(' '));

test.each([...taught, ...turned, ...own])('some proof needs %s', (word) => {
  expect(needing([word])).not.toEqual([]);
});

test.each([
  ...taught.filter((word) => ![...turned, 'END', 'SAFE', 'SLEEP'].includes(word)),
  ...TURNED,
  ...`${NEWER} ${RARER}`.split(' '),
])('three proofs need %s', (words) => {
  expect(needing(words.split(' ')).length).toBeGreaterThanOrEqual(3);
});

test('no two proofs share a title', () => {
  const titles = proofs.map(({ title }) => title);
  expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
});

test.each(packs)('every discovery of $id is found, and nothing draws a warning', async ({ id }) => {
  const options = { replayMilliseconds: Infinity };
  expect((await readPack(sourceOf(`${id}.cjs`), `${id}.cjs`, startNodeWorker, options)).problems).toEqual([]);
});

test('Core leaves the cat to the built-in palette, and the other packs repeat it', () => {
  const repeating = files.filter((file) => sourceOf(file).includes("MIAU: '🐈'"));
  expect(repeating).toEqual(['basic.cjs', 'fenn.cjs', 'word-lab.cjs']);
  expect(sourceOf('core.cjs')).not.toContain('MIAU:');
});
