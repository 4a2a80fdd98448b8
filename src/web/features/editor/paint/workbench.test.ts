import { expect, test } from 'vitest';
import type { Level } from '../../../../engine/index.ts';
import { packWith, rowsOf } from './testing/boards.ts';
import { clipboard, Workbench } from './workbench.ts';

function open(rows: string, readOnly = false) {
  const pack = packWith(rows);
  const edits: string[] = [];
  const onChange = (level: Level) => {
    edits.push(rowsOf(level));
    bench.show({ ...subject, proof: { ...subject.proof, level } });
    return true;
  };
  const subject = { pack, proof: pack.proofs[0], readOnly, onChange };
  const bench = new Workbench(subject);
  const drag = (from: number, to: number) => {
    bench.moveTo({ x: from, y: 0 });
    bench.begin();
    bench.moveTo({ x: to, y: 0 });
    bench.finish();
  };
  return { bench, edits, drag };
}

test('a stroke is one edit, and one that changes nothing is none', () => {
  const { edits, drag } = open('. . . .');
  drag(0, 2);
  drag(2, 1);
  expect(edits).toEqual(['wall wall wall .']);
});

test('a moved selection uncovers what it passed, and stops at the edge', () => {
  const { bench, edits, drag } = open('rock key . .');
  bench.use('select');
  drag(0, 0);
  drag(0, 1);
  drag(1, 9);
  expect(edits).toEqual(['. rock . .', '. key . rock']);
});

test('a read-only board says so and stays', () => {
  const { bench, edits, drag } = open('rock .', true);
  drag(0, 1);
  bench.resize('left', 1);
  expect(edits).toEqual([]);
  expect(bench.notice.value).toMatch(/cannot be painted/);
});

test('a moved selection turns, copies and erases without touching what it covers', () => {
  const { bench, edits, drag } = open('rock . key flag . .');
  bench.use('select');
  drag(0, 1);
  drag(0, 2);
  bench.turn();
  expect(edits.at(-1)).toBe('. . rock:down flag . .');
  drag(2, 4);
  expect(edits.at(-1)).toBe('. . key flag rock:down .');
  drag(4, 2);
  bench.cut();
  expect(edits.at(-1)).toBe('. . key flag . .');
  expect(clipboard.value?.pieces).toHaveLength(1);
});

test('a sentence is an edit from its first word, follows the cursor, and stays when the tool changes', () => {
  const { bench, edits } = open('key . . .');
  bench.use('type');
  bench.typeSentence('rock');
  bench.typeSentence('rock is push');
  bench.moveTo({ x: 1, y: 0 });
  bench.use('pen');
  bench.moveTo({ x: 0, y: 0 });
  expect(edits).toEqual(['ROCK . . .', 'ROCK IS PUSH .', 'key ROCK IS PUSH']);
  expect(bench.typed('sentence')).toBeUndefined();
});

test('a sentence with an unknown word says so and stays in its field, and can be given up', () => {
  const { bench, edits } = open('key . .');
  bench.use('type');
  bench.typeSentence('rock is pus');
  bench.place();
  expect(bench.notice.value).toMatch(/Not placed/);
  expect(bench.typed('sentence')).toBe('rock is pus');
  bench.cancelTyping();
  expect(edits.at(-1)).toBe('key . .');
});

test('a typed size cuts off only what the whole number does, and nothing if it is refused', () => {
  const { bench, edits } = open('rock key');
  for (const text of ['1', '10', '10000']) bench.typeSize('width', text);
  expect(edits).toEqual(['rock', 'rock key . . . . . . . .', 'rock key']);
  expect(bench.notice.value).toMatch(/Not done/);
  for (const text of ['0', '-3']) bench.typeSize('width', text);
  expect(edits).toHaveLength(3);
});

test('a word that was not placed is still named when the tool changes', () => {
  const { bench } = open('. . .');
  bench.use('type');
  bench.typeSentence('rock is psuh');
  bench.use('pen');
  expect(bench.notice.value).toMatch(/Not placed.*PSUH/);
});
