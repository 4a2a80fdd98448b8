import {
  inFolder,
  levelFiles,
  namedFiles,
  packFiles,
  zipOf,
  type Files,
} from '../src/pack/formats/baba/testing/write-pack.ts';
import { readPackFiles } from '../src/pack/read-pack.ts';
import { startNodeWorker } from '../src/sandbox/start-node-worker.ts';
import { cpuSeconds, median, printTable } from './measure.ts';

const SIZES = [100, 400, 1300];
const RUNS = 3;
const LEVELS_A_MAP = 20;
const [WIDTH, HEIGHT] = [33, 18];
const SCENERY = ['wall', 'wall:down', 'water', 'tile', 'grass:left', 'tile+rock', 'STOP'];
/** The editor's own notes on its objects take up most of a real `.ld` file. */
const EDITOR_STATE = [
  '[currobjlist]',
  ...Array.from({ length: 60 }, (_, at) =>
    ['id', 'tile', 'pair', 'gox', 'goy', 'gfx', 'gfy', 'name', 'object'].map(
      (key) => `${at + 1}${key}=object${at}`,
    ),
  ).flat(),
].join('\n');

function board(cellAt: (x: number, y: number) => string): string {
  return Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => cellAt(x, y)).join(' '),
  ).join('\n');
}

/** A third of its cells are filled, and it has a noun of its own. */
function level(number: number): Files {
  const opening = ['BABA', 'IS', 'YOU', 'baba', `THING${number}`, 'IS', 'WIN', `thing${number}`];
  const cellAt = (x: number, y: number): string =>
    (y === 0 ? opening[x] : SCENERY[(x * 7 + y * y * 13 + number) % (3 * SCENERY.length)]) ?? '.';
  return levelFiles(`${number}level`, { board: board(cellAt), more: EDITOR_STATE });
}

/** The levels open one by one, and the last on each map opens the next map. That is the longest way through a pack. */
function packOfSize(levels: number): Files {
  const maps = Array.from({ length: levels / LEVELS_A_MAP }, (_, map) => {
    const icons = Array.from({ length: LEVELS_A_MAP + 1 }, (_, at) => ({
      file:
        at < LEVELS_A_MAP ? `${map * LEVELS_A_MAP + at}level` : `map${(map + 1) % (levels / LEVELS_A_MAP)}`,
      X: at + 1,
      Y: 1,
      number: at,
      state: at === 0 ? 2 : 1,
    }));
    const general = { leveltype: 1, selectorX: 1, selectorY: 1, unlockcount: LEVELS_A_MAP };
    return [`map${map}`, { board: board(() => '.'), general, icons }] as const;
  });
  return Object.assign(
    packFiles(Object.fromEntries(maps), { name: 'Many', start: 'map0' }),
    ...Array.from({ length: levels }, (_, number) => level(number)),
  );
}

/** All that `miau import` does between reading and writing: to a checked pack, its problems and its source. */
async function secondsFor(files: Files, levels: number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = cpuSeconds();
    const { pack, problems, imported } = await readPackFiles(namedFiles(files), startNodeWorker, {
      replayMilliseconds: Infinity,
    });
    imported!.source('many.cjs');
    times.push(cpuSeconds() - start);
    if (pack.proofs.length !== levels || problems.length > 0)
      throw new Error(`The import went wrong: ${problems[0]?.message}`);
  }
  return median(times);
}

export async function benchImport(): Promise<void> {
  const rows = [];
  for (const levels of SIZES) {
    const files = packOfSize(levels);
    const loose = await secondsFor(files, levels);
    const zipped = await secondsFor({ 'many.zip': zipOf(inFolder('many', files)) }, levels);
    rows.push([`${levels} levels`, loose, zipped, (1000 * loose) / levels, (1000 * zipped) / levels]);
  }
  printTable(
    `Importing levels of ${WIDTH} x ${HEIGHT}, in CPU time. The aim is 400 in under 2 s, and as much for each level of more.`,
    [['', 'folder, s', 'zip, s', 'folder, ms a level', 'zip, ms a level'], ...rows],
  );
}
