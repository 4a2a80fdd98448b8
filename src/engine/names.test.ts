import { expect, test } from 'vitest';
import { WORDS } from './index.ts';
import { named, STEERED } from './names.ts';

test('each property that changes play has a bit of its own, of the 32 that a mask holds', () => {
  const traits = WORDS.map(({ name }) => named(name).trait).filter(
    (trait) => trait !== 0 && trait !== STEERED,
  );
  const properties = WORDS.filter((word) => word.class === 'property' && !word.look);
  expect(new Set(traits).size).toBe(properties.length - ['UP', 'DOWN', 'LEFT', 'RIGHT'].length);
});
