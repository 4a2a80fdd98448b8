import { expect, test } from 'vitest';
import { COLLIDERS, MEMBERS, PLAY_WORDS, TRAIT_COUNT, TRAITS } from './traits.ts';
import { wordInfo, WORDS } from './vocabulary.ts';

const namesOf = (traits) => traits.map((trait) => PLAY_WORDS[trait].name);

test('every property and verb that changes play has a trait of its own, past the first integer too', () => {
  const words = WORDS.filter((word) => word.class === 'verb' || (word.class === 'property' && !word.look));
  expect(namesOf(words.map(({ name }) => TRAITS[name]))).toEqual(words.map(({ name }) => name));
  expect(TRAIT_COUNT).toBeGreaterThan(32);
});

test('the mask of collisions holds the properties that bear on entry, and fits one integer', () => {
  const colliders = MEMBERS[TRAITS.OBSTACLE].filter((trait) => PLAY_WORDS[trait].class === 'property');
  expect(colliders.reduce((mask, trait) => mask + 2 ** trait, 0)).toBe(COLLIDERS);
  expect(COLLIDERS).toBeLessThan(2 ** 31);
});

test('a word that acts on touching a property names one that exists', () => {
  const partners = PLAY_WORDS.map(({ when }) => when.touching).filter((name) => name === name.toUpperCase());
  expect(partners.map((name) => wordInfo(name)?.class)).toEqual(partners.map(() => 'property'));
});
