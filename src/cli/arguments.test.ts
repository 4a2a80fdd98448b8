import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from './testing/scratch.ts';
import { packsArgument } from './arguments.ts';

test('a pattern that starts above the working folder matches in that one too', () => {
  const path = scratch({});
  for (const folder of ['here', 'there']) {
    mkdirSync(path(folder));
    writeFileSync(path(`${folder}/a.cjs`), '');
  }
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  process.chdir(path('here'));
  expect(packsArgument('../*/a.cjs')).toEqual(['../here/a.cjs', '../there/a.cjs']);
});
