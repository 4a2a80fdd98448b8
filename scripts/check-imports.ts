// Imports the reference packs of Baba Is You, and compares each level with what an independent reader found in it.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { importPack, loadPack, type Pack, type Piece, type Proof } from '../src/index.ts';
import { prose, readIni } from '../src/pack/formats/baba/ini.ts';
import { levelId } from '../src/pack/formats/baba/names.ts';
import { everyBoard } from '../src/pack/world/ways.ts';

interface Expected extends Partial<Record<'icons' | 'paths' | 'gates' | 'links', number>> {
  readonly title: string;
  readonly map: boolean;
  readonly needsMod?: boolean;
  readonly modWords?: readonly string[];
}

const root = join(process.argv[2], 'baba');
const expected: Record<string, Expected> = JSON.parse(await readFile(join(root, 'expected.json'), 'utf8'));

/** An icon that leads nowhere has become a path, and still counts as an icon. */
function isIcon({ name, type, icon, path }: Piece): boolean {
  return name === 'LEVEL' && type === 'object' && Boolean(icon ?? path);
}

/** A link that leads nowhere has left only a warning, which does not say whether it was an icon or a link. */
async function figuresOf(file: string, pack: Pack, { title, level }: Proof, isMap: boolean): Promise<object> {
  const ini = readIni(await readFile(join(root, `${file}d`)), () => {});
  const [x, y] = ['selectorX', 'selectorY'].map((key) => Number(ini('general').get(key)) - 1);
  const ids = everyBoard(pack).map(({ id }) => id);
  const specials = [...ini('specials').values()].filter((data) => data.startsWith('level,'));
  const { width, height, pieces } = level;
  const amount = (test: (piece: Piece) => unknown): number => pieces.filter(test).length;
  const isPlaced = (piece: Piece): boolean =>
    !isIcon(piece) && !piece.path && !(piece.name === 'CURSOR' && piece.x === x && piece.y === y);
  const linked = pieces
    .filter((piece) => piece.icon && !isIcon(piece))
    .map((piece) => `${piece.x} ${piece.y}`);
  return {
    title,
    width,
    height,
    map: isMap,
    objects: amount((piece) => isPlaced(piece) && piece.type === 'object'),
    words: amount((piece) => isPlaced(piece) && piece.type !== 'object'),
    icons: amount(isIcon),
    paths: amount((piece) => piece.path && !isIcon(piece)),
    gates: amount((piece) => piece.path?.gate),
    links:
      new Set(linked).size + specials.filter((data) => !ids.includes(levelId(data.split(',')[1]))).length,
  };
}

const failures: string[] = [];
for (const folder of new Set(Object.keys(expected).map((file) => dirname(file)))) {
  const { pack, skipped, source } = await importPack(join(root, folder));
  for (const name of ['pack.cjs', 'pack.json']) {
    if (!isDeepStrictEqual(await loadPack(source(name), name), pack))
      failures.push(`${folder} is another pack once it is written as ${name}.`);
  }
  const files = Object.keys(expected).filter((file) => dirname(file) === folder);
  if (everyBoard(pack).length + skipped.length !== files.length) failures.push(`${folder} has other levels.`);
  for (const file of files) {
    const { needsMod, modWords = [], ...figures } = expected[file];
    const stem = basename(file, '.l');
    const board = everyBoard(pack).find(({ id }) => id === levelId(stem));
    const reason = skipped.find((level) => level.file === basename(file))?.reason ?? '';
    if (needsMod || !board) {
      if (!needsMod || !['Lua mod', ...modWords].every((word) => reason.includes(word)))
        failures.push(`${file} is ${reason ? `skipped, as ${reason}` : 'not skipped'}.`);
      continue;
    }
    const wanted = {
      icons: 0,
      paths: 0,
      gates: 0,
      links: 0,
      ...figures,
      title: prose(figures.title) || stem,
    };
    const found = await figuresOf(file, pack, board, pack.maps?.includes(board) ?? false);
    if (!isDeepStrictEqual(found, wanted))
      failures.push(`${file} has ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}.`);
  }
}
for (const failure of failures) console.error(failure);
console.log(
  `${Object.keys(expected).length} levels of Baba Is You compared, with ${failures.length} differences`,
);
process.exitCode = failures.length > 0 ? 1 : 0;
