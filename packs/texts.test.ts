import { expect, test } from 'vitest';
import { loadBundledPacks } from '../scripts/bundled-packs.ts';
import { NO_OUTCOMES } from '../src/pack/world/outcomes.ts';
import { everyBoard } from '../src/pack/world/ways.ts';
import { World } from '../src/pack/world/world.ts';

const packs = await loadBundledPacks();

/** They mean what they say, and are on most boards. */
const PLAIN = 'IS YOU WIN STOP PUSH DEFEAT AND NOT'.split(' ');

const tilesOf = ({ level }) => level.pieces.flatMap(({ name, type }) => (type === 'word' ? name : []));
const tells = ({ intro = '' }, word) => new RegExp(`\\b${word}s?\\b`).test(intro);
const wordsOf = (pack, proofs) =>
  new Set<string>(proofs.flatMap(tilesOf).filter((word) => !(word in pack.palette) && !PLAIN.includes(word)));

/** The proofs with a word that a player can walk to and win without opening one whose intro has it. */
function untold(pack, word) {
  const won = new Set();
  for (let before = -1; won.size > before;) {
    before = won.size;
    const open = new World(pack, { ...NO_OUTCOMES, won }).openIds({ onFoot: true });
    for (const proof of pack.proofs) if (open.has(proof.id) && !tells(proof, word)) won.add(proof.id);
  }
  return pack.proofs.filter((proof) => won.has(proof.id) && tilesOf(proof).includes(word));
}

test.each(packs)('no path on a map of $id goes round the intro that brings in a word', (pack) => {
  const world = new World(pack);
  const faults = [...wordsOf(pack, pack.proofs)].flatMap((word) => {
    const first = pack.proofs.find((proof) => tilesOf(proof).includes(word));
    if (!tells(first, word)) return [];
    const isBeside = ({ id }) => world.parentOf(id) === world.parentOf(first.id);
    return untold(pack, word).flatMap((proof) => (isBeside(proof) ? `${proof.id}: ${word}` : []));
  });
  expect(faults).toEqual([]);
});

test('each room of Word Lab explains the words that Basic Proofs has not', () => {
  const [basic, lab] = ['basic', 'word-lab'].map((id) => packs.find((pack) => pack.id === id));
  const known = wordsOf(basic, basic.proofs);
  const faults = [...wordsOf(lab, lab.proofs)].flatMap((word) =>
    known.has(word) ? [] : untold(lab, word).map(({ id }) => `${id}: ${word}`),
  );
  expect(faults).toEqual([]);
});

test('the texts keep to one wording, and name any other proof that they lean on', () => {
  const texts = packs.flatMap(everyBoard).flatMap(({ intro, outro, hints }) => [intro, outro, ...hints]);
  expect(texts.filter((text = '') => /\bonto\b|\bsquare\b|'|^The same /.test(text))).toEqual([]);
});
