import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { importPack } from '../index.ts';
import { inFolder, levelFiles, packFiles, zipOf } from '../pack/formats/baba/testing/write-pack.ts';
import { LivePacks } from './live-packs.ts';
import { miau } from './testing/miau.ts';
import { scratch, walkPack } from './testing/scratch.ts';

const PUSH = { board: 'BABA IS YOU . . / FLAG IS . WIN baba' };
const FILES = packFiles(
  {
    push: PUSH,
    mod: { board: 'TEXT_A' },
    top: { board: 'cursor', general: { leveltype: 1 }, icons: [{ file: 'push', X: 1, Y: 1 }] },
  },
  { name: 'Pond', start: 'top' },
);
const SKIPPED = [{ file: 'mod.l', reason: 'it needs a Lua mod for the word "text_a"' }];

test.each(['a.cjs', 'a.json'])(
  'import writes %s, and replaces it only while it is unedited',
  async (name) => {
    const path = scratch({ ...FILES, 'a.zip': zipOf(inFolder('pond', FILES)) });
    const { status, out } = await miau('import', path(), '-o', path(name), '--json');
    expect([status, JSON.parse(out)]).toMatchObject([0, { proofs: 1, maps: 1, skipped: SKIPPED }]);
    expect((await miau('check', path(name))).out).toContain('1 proof and 1 map');
    const written = readFileSync(path(name), 'utf8');
    expect(written).toContain('FLAG IS .   WIN baba');

    expect((await miau('import', path('a.zip'), '-o', path(name))).out).toBe(
      `Skipped mod.l: ${SKIPPED[0].reason}\nWrote ${path(name)}: 1 proof and 1 map, 1 level skipped\n`,
    );
    expect(readFileSync(path(name), 'utf8')).toBe(written);
    appendFileSync(path(name), '\n');
    expect(await miau('import', path(), '-o', path(name))).toMatchObject({
      status: 2,
      err: expect.stringContaining('--force'),
    });
    expect((await miau('import', path(), '-o', path(name), '--force')).status).toBe(0);
  },
);

test('import takes one level by either of its files, and writes nothing when no level comes in', async () => {
  const path = scratch({ ...FILES, 'ours.json': walkPack('a', 'R2') });
  const run = async (name) => {
    const { status, out } = await miau('import', path(name), '-o', path(`${name}.json`), '--json');
    return [status, out && JSON.parse(out), existsSync(path(`${name}.json`))];
  };
  expect(await run('push.ld')).toMatchObject([0, { proofs: 1, maps: 0, skipped: [] }, true]);
  expect(await run('top.l')).toMatchObject([0, { proofs: 0, maps: 1 }, true]);
  expect(await run('mod.l')).toMatchObject([1, { proofs: 0, maps: 0, skipped: SKIPPED }, false]);
  expect(await run('ours.json')).toEqual([2, '', false]);
  expect(await run('gone.l')).toEqual([2, '', false]);
});

test('a file that cannot be opened costs only its own level', async () => {
  const path = scratch(FILES);
  symlinkSync('nowhere', path('gone.l'));
  const skipped = [
    { file: 'gone.l', reason: '"gone.l" is lost, as the system cannot open it (ENOENT)' },
    ...SKIPPED,
  ];
  const { out } = await miau('import', path(), '-o', path('a.json'), '--json');
  expect(JSON.parse(out)).toMatchObject({ proofs: 1, maps: 1, skipped });
  expect((await importPack(path())).skipped).toEqual(skipped);
});

test('solve takes a folder, and tells the sentences of a win', async () => {
  const path = scratch(packFiles({ push: { board: 'BABA IS YOU . . / FLAG IS . WIN baba / . . . flag .' } }));
  const sentences = { changes: [{ kind: 'make', rule: 'FLAG IS WIN' }], uses: ['BABA IS YOU'] };
  expect(JSON.parse((await miau('solve', path(), '--json')).out).proofs[0].sentences).toMatchObject(
    sentences,
  );
  expect((await miau('solve', path(), '--shortest')).out).toBe(
    'push: solved in 2 moves, the shortest: LD\n  idea: makes FLAG IS WIN\n    uses BABA IS YOU\n',
  );
});

test('play follows a folder as levels are saved, added and removed, beside a broken link', async () => {
  const path = scratch(levelFiles('one', PUSH));
  symlinkSync('nowhere', path('gone.l'));
  const live = await LivePacks.open([path()]);
  onTestFinished(() => live.close());
  const titles = () => live.message.packs[0].proofs.map(({ title }) => title);
  const save = (stem, name) =>
    Object.entries(levelFiles(stem, { ...PUSH, general: { name } })).forEach(([file, bytes]) =>
      writeFileSync(path(file), bytes),
    );
  save('one', 'Saved');
  save('two', 'Added');
  await expect.poll(titles, { timeout: 10_000 }).toEqual(['Saved', 'Added']);
  rmSync(path('one.l'));
  await expect.poll(titles, { timeout: 10_000 }).toEqual(['Added']);
});

test('the library imports a folder', async () => {
  const path = scratch({ ...FILES, 'ours.json': '{}' });
  expect(await importPack(path())).toMatchObject({ pack: { id: 'pond' }, skipped: SKIPPED });
  await expect(importPack(path('ours.json'))).rejects.toThrow('holds no level of Baba Is You');
});
