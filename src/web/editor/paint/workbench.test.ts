import { expect, test } from 'vitest';
import type { Level } from '../../../engine/index.ts';
import { packWith, rowsOf } from './testing/boards.ts';
import { Workbench } from './workbench.ts';

function open(rows: string, readOnly = false) {
  const pack = packWith(rows);
  const edits: string[] = [];
  const onChange = (level: Level) => {
    edits.push(rowsOf(level));
    bench.show({ ...subject, proof: { ...subject.proof, level } });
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
