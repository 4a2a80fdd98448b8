import { expect, test } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { fieldText, setFieldText } from './field-text.ts';

const source = `module.exports = { id: 'p', title: 'P', proofs: [{
  id: 'a', title: 'A', board: ['MIAU IS YOU', 'WALL IS STOP', 'miau . wall'],
  needs: [{ make: 'ROCK IS PUSH' }], hints: ['One\\nof two lines.', 'Two.'],
}] };`;
const written = { source, file: 'p.cjs', pack: await loadPack(source, 'p.cjs') };
const NEEDS = { field: 'needs', board: 0 } as const;

test.each([
  ['wall is stop', 'break WALL IS STOP'],
  ['FLAG IS WIN', 'make FLAG IS WIN'],
  ['Make: wall is stop', 'make WALL IS STOP'],
  ['break wall is stop\n\nWALL IS STOP', 'break WALL IS STOP'],
  ['', ''],
])('the needs %j are stored as %j', async (typed, stored) => {
  const result = setFieldText(written, NEEDS, typed);
  expect(result.reason).toBeUndefined();
  expect(fieldText(await loadPack(result.written.source, 'p.cjs'), NEEDS)).toBe(stored);
});

test.each([
  [
    'make ROCK IS PUSH\nmake\nbreak WALL IS STOP',
    'make ROCK IS PUSH\nbreak WALL IS STOP',
    'Line 2 is left out: "make" is not a rule, such as WALL IS STOP.',
  ],
  [
    '\n\nmake ROCK IS PUS\nbreak WALL IS STOP',
    'make ROCK IS PUSH\nbreak WALL IS STOP',
    'Line 3 is left out: unknown word "PUS": did you mean PUSH?',
  ],
])('a bad line in %j is named, and costs no other need', (typed, stored, reason) => {
  const result = setFieldText(written, NEEDS, typed);
  expect(result.reason).toBe(reason);
  expect(fieldText(result.written.pack, NEEDS)).toBe(stored);
});

test('a hint of two lines stays one hint when another is added', () => {
  const place = { field: 'hints', board: 0 } as const;
  const { pack } = setFieldText(written, place, `${fieldText(written.pack, place)}\nThree.`).written;
  expect(pack.proofs[0].hints).toEqual(['One\nof two lines.', 'Two.', 'Three.']);
});

test.each([
  [{ field: 'title' }, ''],
  [{ field: 'title', board: 0 }, '  '],
  [{ field: 'id' }, ' '],
  [{ field: 'id', board: 0 }, ''],
] as const)('%j cannot be left blank', (place, text) => {
  expect(() => setFieldText(written, place, text)).toThrow(`The ${place.field} cannot be empty.`);
});
