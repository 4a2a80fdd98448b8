import { expect, test } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { fieldText, setFieldText } from './field-text.ts';

const source = `module.exports = { id: 'p', title: 'P', proofs: [{
  id: 'a', title: 'A', board: ['MIAU IS YOU', 'WALL IS STOP', 'miau . wall'],
  needs: [{ make: 'ROCK IS PUSH' }], hints: ['One\\nof two lines.', 'Two.'],
}] };`;
const written = { source, file: 'p.cjs', pack: await loadPack(source, 'p.cjs') };
const NEEDS = { field: 'needs', proof: 0 } as const;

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
  ['make ROCK IS PUSH\nmake\nbreak WALL IS STOP', 'make ROCK IS PUSH\nbreak WALL IS STOP', '"make"'],
  ['make ROCK IS PUS\nbreak WALL IS STOP', 'make ROCK IS PUSH\nbreak WALL IS STOP', '"make ROCK IS PUS"'],
])('a bad line in %j is named, and costs no other need', (typed, stored, named) => {
  const result = setFieldText(written, NEEDS, typed);
  expect(result.reason).toContain(`${named} is left out`);
  expect(fieldText(result.written.pack, NEEDS)).toBe(stored);
});

test('a hint of two lines stays one hint when another is added', () => {
  const place = { field: 'hints', proof: 0 } as const;
  const { pack } = setFieldText(written, place, `${fieldText(written.pack, place)}\nThree.`).written;
  expect(pack.proofs[0].hints).toEqual(['One\nof two lines.', 'Two.', 'Three.']);
});
