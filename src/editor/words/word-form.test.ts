import { expect, test } from 'vitest';
import { packOf } from '../../pack/testing/pack-of.ts';
import { formOf, reasonsIn } from './word-form.ts';

const pack = packOf('.', {}, { WAXY: { meaning: 'Slides.', rules: ['this is push', 'this is melt'] } });

test('a word opens with a rule a line, and is sound as it stands', () => {
  const form = formOf(pack, 'WAXY');
  expect(form).toEqual({
    was: 'WAXY',
    name: 'WAXY',
    label: '',
    meaning: 'Slides.',
    rules: 'THIS IS PUSH\nTHIS IS MELT',
  });
  expect(reasonsIn(pack, form)).toEqual({});
});

test('each field gets its own reason, and a rule its line', () => {
  expect(
    reasonsIn(pack, { label: '', name: '', meaning: ' ', rules: 'this is push\n\nthis is waxi' }),
  ).toEqual({
    name: 'It needs a name.',
    meaning: 'Say what it does.',
    rules: 'Line 3: unknown word "waxi": did you mean WAXY?',
  });
});
