import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordInfo } from '../src/engine/index.ts';
import { loadPack } from '../src/index.ts';
import { starterSource } from '../src/cli/starter.ts';
import { overlayPalette } from '../src/pack/overlay-palette.ts';
import { nativeDirection } from '../src/pack/palette.ts';
import { knownProfile } from '../src/pack/profiles.ts';
import { RESERVED_WORDS } from '../src/pack/reserved-words.ts';
import { missedNeeds, solutionFailure } from '../src/pack/solution.ts';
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

// The campaign teaches the reserved words. It has no proofs yet for the rest of the language.
const taught = RESERVED_WORDS.filter((word) => !wordInfo(word).look);
const own = packs.flatMap(({ words = {} }) => Object.keys(words));

test.each([...taught, ...own])('some proof needs %s', (word) => {
  // A letter is pushed like any tile, and says nothing.
  const muted = (piece) =>
    piece.type === 'word' && piece.name === word ? { ...piece, name: 'Q', type: 'letter' } : piece;
  const failsWithout = ({ level, solution }) =>
    level.pieces.some((piece) => muted(piece) !== piece) &&
    solutionFailure({ ...level, pieces: level.pieces.map(muted) }, solution) !== undefined;
  // A word that only restricts, such as NEAR, breaks no solution by going.
  const isInNeeds = ({ needs = [] }) =>
    needs.some((need) => (need.make ?? need.break).split(' ').includes(word));
  expect(proofs.some((proof) => isInNeeds(proof) || failsWithout(proof))).toBe(true);
});

test('Core leaves the cat to the built-in palette, and the other packs repeat it', () => {
  const repeating = files.filter((file) => sourceOf(file).includes("MIAU: '🐈'"));
  expect(repeating).toEqual(['basic.cjs', 'fenn.cjs', 'word-lab.cjs']);
  expect(sourceOf('core.cjs')).not.toContain('MIAU:');
});
