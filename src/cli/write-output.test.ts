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
import { loadPack } from '../pack/load-pack.ts';
import { DATA_SLOT, fillPage } from '../save/page.ts';
import { GIF_SEAL, pageSeal, PNG_SEAL } from './seal.ts';
import { scratch, walkPack } from './testing/scratch.ts';
import { writeOutput } from './write-output.ts';

const parts = (...texts) => texts.map((text) => Buffer.from(text));
const textOf = (file) => readFileSync(file, 'latin1');

describe.each([
  ['page', pageSeal('a')],
  ['PNG', PNG_SEAL],
  ['GIF', GIF_SEAL],
])('a %s', (_kind, seal) => {
  test('replaces our own output, until somebody edits that', async () => {
    const output = scratch({})('out');
    await writeOutput({ output }, seal, parts('fir', 'st'));
    await writeOutput({ output }, seal, parts('second'));
    expect(textOf(output)).toMatch(/^second/);
    writeFileSync(output, textOf(output).replace('second', 'edited'), 'latin1');
    await expect(writeOutput({ output }, seal, parts('third'))).rejects.toThrow('add --force');
    expect(textOf(output)).toMatch(/^edited/);
  });

  test('replaces another file only by force', async () => {
    const output = scratch({ out: 'mine' })('out');
    await expect(writeOutput({ output }, seal, parts('new'))).rejects.toThrow('add --force');
    expect(textOf(output)).toBe('mine');
    await writeOutput({ output, force: true }, seal, parts('new'));
    expect(textOf(output)).toMatch(/^new/);
  });
});

test('a page that the game exported gives way only to the same pack, and if nothing was added', async () => {
  const pack = await loadPack(walkPack('a', 'R2'), 'a.json');
  const page = await fillPage(`<html>${DATA_SLOT}</html>\n`, pack, async () => ({}));
  const path = scratch({ page, longer: `${page}<p>Mine</p>` });
  const write = (name, id) => writeOutput({ output: path(name) }, pageSeal(id), parts('new'));
  await expect(write('page', 'b')).rejects.toThrow('add --force');
  await expect(write('longer', 'a')).rejects.toThrow('add --force');
  await write('page', 'a');
  expect(textOf(path('page'))).toMatch(/^new/);
});

test('a file that is taken for a folder is named as the cause', async () => {
  const output = scratch({ file: '' })('file/out');
  await expect(writeOutput({ output }, GIF_SEAL, parts('new'))).rejects.toThrow('its folder does not exist');
});

test('a write that fails leaves the old file and nothing else', async () => {
  const path = scratch({ out: 'old' });
  function* failing() {
    yield Buffer.from('half');
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
  }
  await expect(writeOutput({ output: path('out'), force: true }, GIF_SEAL, failing())).rejects.toThrow(
    'the disk is full',
  );
  expect([readdirSync(path()), textOf(path('out'))]).toEqual([['out'], 'old']);
});

test('a link and the permissions of its file stay', async () => {
  const path = scratch({ real: '' });
  chmodSync(path('real'), 0o600);
  const { mode } = statSync(path('real'));
  symlinkSync(path('real'), path('link'));
  await writeOutput({ output: path('link') }, GIF_SEAL, parts('new'));
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true);
  expect([statSync(path('real')).mode, textOf(path('real'))]).toEqual([mode, expect.stringMatching(/^new/)]);
});
