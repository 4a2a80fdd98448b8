/** Writes the files of Baba Is You from boards drawn as text, for tests and benchmarks. */
import { strToU8, zipSync, zlibSync } from 'fflate';
import { wordInfo } from '../../../../engine/index.ts';
import type { NamedFile } from '../../format.ts';
import { BORDER, HEADINGS, NOTHING } from '../grid.ts';
import { TILE_TYPES, USUAL_SLOTS, type Slot } from '../slot-table.ts';

type Fields = Readonly<Record<string, string | number>>;
export type Files = Record<string, Uint8Array>;

export interface TestLevel {
  /** As in a pack: `WORD`, `object`, `[L]`, `rock:up`, `tile+rock` and `.`. Spare slots take names that the table lacks. */
  readonly board: string;
  /** Such as `{ name: 'Pond', leveltype: 1 }`. */
  readonly general?: Fields;
  /** Fields for the slot of a piece, by its text on the board: `{ END: { type: 0 } }`. It need not be placed. */
  readonly slots?: Readonly<Record<string, Fields>>;
  /** Records by the file's own fields. `X` and `Y` count the border, so the first cell is 1,1. */
  readonly icons?: readonly Fields[];
  readonly paths?: readonly Fields[];
  readonly specials?: readonly Fields[];
  /** Lines to add to the `.ld` file. */
  readonly more?: string;
}

function iniSection(name: string, fields: Fields): string {
  return [`[${name}]`, ...Object.entries(fields).map(([key, value]) => `${key}=${value}`), ''].join('\n');
}

function numbered(name: string, records: readonly Fields[]): string {
  const entries = records.flatMap((record, at) =>
    Object.entries(record).map(([key, value]) => [at + key, value]),
  );
  return iniSection(name, Object.fromEntries(entries));
}

function littleEndian(number: number, length: number): number[] {
  return Array.from({ length }, (_, at) => (number >>> (8 * at)) & 255);
}

function definitionOf(text: string): Fields {
  const word = text.replace(/^\[(.+)\]$/, '$1');
  if (word === text && text === text.toLowerCase()) return { name: text, unittype: 'object', type: 0 };
  const wordClass = word === text ? (wordInfo(text)?.class ?? 'noun') : 'letter';
  const type = TILE_TYPES.findIndex(
    (each) => each === (wordClass === 'glue' ? text.toLowerCase() : wordClass),
  );
  return { name: `text_${word.toLowerCase()}`, unittype: 'text', type };
}

/** The `.l` and `.ld` files of one level. */
export function levelFiles(stem: string, level: TestLevel): Files {
  const { general, slots: redefined = {}, icons = [], paths = [], specials = [], more = '' } = level;
  const rows = level.board
    .trim()
    .split(/\s*[\n/]\s*/)
    .map((row) => row.split(/\s+/));
  const [columns, height] = [rows[0].length + 2, rows.length + 2];
  const spare = USUAL_SLOTS.filter(({ name }) => name === undefined);
  const slots = new Map<string, Slot>();
  const changed = new Map<string, Fields>();
  const slotOf = (text: string): Slot => {
    if (slots.has(text)) return slots.get(text)!;
    const definition = definitionOf(text);
    const usual = USUAL_SLOTS.find(({ name }) => name === definition.name);
    const slot = usual ?? spare.shift()!;
    if (!usual || text in redefined) changed.set(slot.id, { ...(!usual && definition), ...redefined[text] });
    slots.set(text, slot);
    return slot;
  };
  Object.keys(redefined).forEach(slotOf);

  const depth = Math.max(...rows.flat().map((cell) => cell.split('+').length));
  const layers = Array.from({ length: depth }, (_, layer) => {
    const cells = Array.from({ length: columns * height }, (_, at) => {
      const cell: string | undefined = rows[Math.floor(at / columns) - 1]?.[(at % columns) - 1];
      const [text, heading = 'right'] = (cell?.split('+')[layer] ?? '.').split(':');
      const position =
        cell === undefined && layer === 0 ? BORDER : text === '.' ? NOTHING : slotOf(text).position;
      return { position, heading: HEADINGS.findIndex((each) => each === heading) };
    });
    const part = (tag: string, data: number[]): number[] => {
      const packed = zlibSync(Uint8Array.from(data));
      return [...strToU8(tag), ...littleEndian(packed.length, 4), ...packed];
    };
    return [
      ...[columns, height].flatMap((side) => littleEndian(side, 4)),
      ...Array<number>(32).fill(0),
      2,
      ...part(
        'MAIN',
        cells.flatMap(({ position }) => littleEndian(position, 2)),
      ),
      ...part(
        'DATA\x01\0\0\0\0',
        cells.map(({ heading }) => heading),
      ),
    ];
  });
  const body = [...littleEndian(depth, 2), ...layers.flat()];

  const tiles = [...changed].flatMap(([id, fields]) =>
    Object.entries(fields).map(([key, value]) => [`${id}_${key}`, value]),
  );
  const counts = { levels: icons.length, paths: paths.length, specials: specials.length };
  const text = [
    iniSection('general', { name: stem, leveltype: 0, palette: 'default.png', ...counts, ...general }),
    iniSection('tiles', { changed: [...changed.keys(), ''].join(','), ...Object.fromEntries(tiles) }),
    numbered(
      'levels',
      icons.map((icon) => ({ style: 0, number: 0, state: 1, ...icon })),
    ),
    numbered(
      'paths',
      paths.map((path) => ({ object: 'object117', style: 0, ...path })),
    ),
    numbered('specials', specials),
    more,
  ];
  return {
    [`${stem}.l`]: Uint8Array.from([
      ...strToU8('ACHTUNG!\x05\x01MAP \x02\0\0\0\0\0LAYR'),
      ...littleEndian(body.length, 4),
      ...body,
    ]),
    [`${stem}.ld`]: strToU8(text.join('')),
  };
}

/** A pack's folder, with a `world_data.txt` of these fields, such as `name` and `start`. */
export function packFiles(levels: Readonly<Record<string, TestLevel>>, world?: Fields): Files {
  const files = Object.entries(levels).flatMap(([stem, level]) => Object.entries(levelFiles(stem, level)));
  return {
    ...Object.fromEntries(files),
    ...(world && { 'world_data.txt': strToU8(iniSection('general', world)) }),
  };
}

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));
}

export function zipOf(files: Files): Uint8Array {
  return zipSync(files);
}

export function namedFiles(files: Files): NamedFile[] {
  return Object.entries(files).map(([name, bytes]) => ({
    name,
    read: async (most) => bytes.subarray(0, most),
  }));
}
