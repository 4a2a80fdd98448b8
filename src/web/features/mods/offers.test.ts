import { expect, test } from 'vitest';
import { FolderTooLarge, MAX_FOLDER_ENTRIES, sortOffers } from './offers.ts';

const fileOf = (name: string, webkitRelativePath = '') =>
  Object.assign(new File([], name), { webkitRelativePath });

/** As a drop gives it. A name is a file, and an object holds folders. Its reader gives two entries at a time. */
function folder(name: string, inside, above = '') {
  const fullPath = `${above}/${name}`;
  const createReader = () => {
    const left = inside.flatMap((each) =>
      typeof each === 'string'
        ? { isFile: true, fullPath: `${fullPath}/${each}`, file: (give) => give(fileOf(each)) }
        : Object.entries(each).map(([child, within]) => folder(child, within, fullPath)),
    );
    return { readEntries: (give) => give(left.splice(0, 2)) };
  };
  return { name, isDirectory: true, createReader };
}

function sorted(files, entries?) {
  const { signal } = new AbortController();
  return Promise.all(
    sortOffers(files, entries).map(async (offer) =>
      offer instanceof File ? offer.name : (await offer.list(signal)).map(({ path }) => path),
    ),
  );
}

test('loose levels go together, and a zip or a pack of ours stands alone', async () => {
  const names = ['a.L', 'pond.cjs', 'a.ld', 'world_data.txt', 'a.png', 'moor.ZIP'];
  expect(await sorted(names.map((name) => fileOf(name)))).toEqual([
    ['a.L', 'a.ld', 'world_data.txt'],
    'pond.cjs',
    ['moor.ZIP'],
  ]);
});

test('a dropped folder gives every part of its pack, and no music', async () => {
  const entry = folder('moor', ['a.l', 'a.ld', 'b.l', 'b.ld', { Sprites: ['x.png'], Music: ['x.ogg'] }]);
  expect(await sorted([fileOf('moor')], [entry])).toEqual([
    ['moor/a.l', 'moor/a.ld', 'moor/b.l', 'moor/b.ld', 'moor/Sprites/x.png'],
  ]);
});

test('folders that are dropped beside levels belong to them', async () => {
  const files = ['a.l', 'Sprites'].map((name) => fileOf(name));
  expect(await sorted(files, [null, folder('Sprites', ['x.png'])])).toEqual([['a.l', 'Sprites/x.png']]);
});

test('a chosen folder is one pack, whatever else it holds', async () => {
  const files = ['a.l', 'old.zip', 'notes.json'].map((name) => fileOf(name, `moor/${name}`));
  expect(await sorted(files)).toEqual([['moor/a.l']]);
});

test('a folder of too many files is refused', async () => {
  const files = Array(MAX_FOLDER_ENTRIES + 1).fill(fileOf('a.l', 'home/a.l'));
  await expect(sorted(files)).rejects.toThrow(FolderTooLarge);
});
