import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GIF_SEAL, isSealed, PNG_SEAL, sealed } from './pictures/seal.ts';
import { scratch } from './testing/scratch.ts';
import { writeOutput } from './write-output.ts';

const parts = (...texts) => texts.map((text) => Buffer.from(text));
const textOf = (file) => readFileSync(file, 'latin1');
const write = (options, seal, content) =>
  writeOutput(options, (old) => isSealed(old, seal), sealed(content, seal));

describe.each([
  ['PNG', PNG_SEAL],
  ['GIF', GIF_SEAL],
])('a %s', (_kind, seal) => {
  test('replaces our own output, until somebody edits that', async () => {
    const output = scratch({})('out');
    await write({ output }, seal, parts('fir', 'st'));
    await write({ output }, seal, parts('second'));
    expect(textOf(output)).toMatch(/^second/);
    writeFileSync(output, textOf(output).replace('second', 'edited'), 'latin1');
    await expect(write({ output }, seal, parts('third'))).rejects.toThrow('add --force');
    expect(textOf(output)).toMatch(/^edited/);
  });

  test('replaces another file only by force', async () => {
    const output = scratch({ out: 'mine' })('out');
    await expect(write({ output }, seal, parts('new'))).rejects.toThrow('add --force');
    expect(textOf(output)).toBe('mine');
    await write({ output, force: true }, seal, parts('new'));
    expect(textOf(output)).toMatch(/^new/);
  });
});

test('a file that is taken for a folder is named as the cause', async () => {
  const output = scratch({ file: '' })('file/out');
  await expect(write({ output }, GIF_SEAL, parts('new'))).rejects.toThrow('its folder does not exist');
});

test('a write that fails leaves the old file and nothing else', async () => {
  const path = scratch({ out: 'old' });
  function* failing() {
    yield Buffer.from('half');
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
  }
  await expect(write({ output: path('out'), force: true }, GIF_SEAL, failing())).rejects.toThrow(
    'the disk is full',
  );
  expect([readdirSync(path()), textOf(path('out'))]).toEqual([['out'], 'old']);
});

test('a link and the permissions of its file stay', async () => {
  const path = scratch({ real: '' });
  chmodSync(path('real'), 0o600);
  const { mode } = statSync(path('real'));
  symlinkSync(path('real'), path('link'));
  await write({ output: path('link') }, GIF_SEAL, parts('new'));
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true);
  expect([statSync(path('real')).mode, textOf(path('real'))]).toEqual([mode, expect.stringMatching(/^new/)]);
});
