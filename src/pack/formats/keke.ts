/** Level sets of the Keke AI Competition. */
import * as z from 'zod/mini';
import type { Level, Piece } from '../../engine/index.ts';
import { raggedRows, sizeFault } from '../board.ts';
import { Checker } from '../checker.ts';
import { isRecord, type Fault, type Path } from '../fault.ts';
import { fingerprint, slug } from '../ids.ts';
import { complaint, type Complaint } from '../messages.ts';
import { textSchema, type PackDefinition, type ProofDefinition } from '../schema.ts';
import type { Pack } from '../types.ts';
import type { Format } from './format.ts';
import { isOneJsonFile, readJson } from './json.ts';
import { repeatedKeys } from './repeated-keys.ts';

const setSchema = z.object({
  levels: z.array(z.unknown(), { error: 'a list of at least one level' }).check(z.minLength(1)),
});

const levelSchema = z.object(
  {
    id: z.union([z.string(), z.number()], { error: 'a number or text' }),
    name: z.nullish(textSchema),
    author: z.nullish(textSchema),
    ascii: textSchema,
    solution: z.nullish(textSchema),
  },
  { error: 'an object with an id and ascii' },
);

const NOUNS = {
  b: 'BABA',
  k: 'KEKE',
  f: 'FLAG',
  r: 'ROCK',
  w: 'WALL',
  s: 'SKULL',
  l: 'LAVA',
  g: 'GOOP',
  a: 'GRASS',
  o: 'FLOOR',
  v: 'LOVE',
};
const WORDS_BY_DIGIT = ['SINK', 'IS', 'YOU', 'WIN', 'DEFEAT', 'PUSH', 'STOP', 'MOVE', 'HOT', 'MELT'];

const LEGEND = new Map<string, Pick<Piece, 'name' | 'type'>>([
  ...Object.entries(NOUNS).map(([letter, name]) => [letter, { name, type: 'object' }] as const),
  ...Object.entries(NOUNS).map(([letter, name]) => [letter.toUpperCase(), { name, type: 'word' }] as const),
  ...WORDS_BY_DIGIT.map((name, digit) => [String(digit), { name, type: 'word' }] as const),
]);

const PALETTE: PackDefinition['palette'] = {
  BABA: { glyph: '🐇', faces: 'left', color: '#ffc2d9' },
  KEKE: { glyph: '🦊', color: '#ffa877' },
  GOOP: { glyph: '🦠', color: '#9fe08a' },
  FLOOR: { glyph: '🟫', floor: true, color: '#c9ae98' },
  LOVE: { glyph: '❤️', color: '#ff9bb0' },
};

/** What a set calls the fields of a pack that a fault can lie in. */
const FIELD_NAMES = new Map<unknown, string>([
  ['proofs', 'levels'],
  ['board', 'ascii'],
]);

type Board = Omit<Level, 'nouns'>;

/** Gives no board if anything is wrong with it. */
function readAscii(ascii: string, path: Path, checker: Checker): Board | undefined {
  let isSound = true;
  const report = (offset: number, what: Complaint): undefined => {
    checker.report({ ...what, path, offset });
    isSound = false;
  };
  const rows = Array.from(ascii.matchAll(/\S(?:.*\S)?/g), (row) => ({ text: row[0], offset: row.index }));
  const width = rows.reduce((widest, row) => Math.max(widest, row.text.length), 0) - 2;
  const height = rows.length - 2;
  const size = sizeFault(width, height);
  if (size !== undefined) return report(0, size);

  for (const ragged of raggedRows(rows.map((row) => row.text.length))) {
    report(rows[ragged.row].offset, complaint('board-ragged', ragged));
  }
  const open = rows.find((row, y) => !(y === 0 || y > height ? /^_+$/ : /^_.*_$/).test(row.text));
  if (open) return report(open.offset, complaint('keke-no-border'));

  const pieces: Piece[] = [];
  const unknown = new Set<string>();
  for (const [y, row] of rows.slice(1, -1).entries()) {
    for (const { 0: text, index: x } of row.text.slice(1, -1).matchAll(/[^.\s]/gu)) {
      const kind = LEGEND.get(text);
      if (kind) pieces.push({ name: kind.name, type: kind.type, heading: 'right', x, y });
      else if (!unknown.has(text)) {
        unknown.add(text);
        report(row.offset + 1 + x, complaint('keke-unknown-character', { text }));
      }
    }
  }
  return isSound ? { width, height, pieces } : undefined;
}

function boardText({ width, height, pieces }: Board): string {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const { name, type, x, y } of pieces) rows[y][x] = type === 'word' ? name : name.toLowerCase();
  return rows.map((row) => row.join(' ')).join('\n');
}

/** A proof without the fields that are at fault. */
interface Draft extends Omit<Partial<ProofDefinition>, 'board'> {
  readonly board?: Board;
}

function readLevel(raw: unknown, path: Path, checker: Checker): Draft {
  const { id: given, name, author, ascii, solution: moves } = checker.fields(levelSchema, raw, path);
  const solution = moves?.replace(/s/gi, 'W');
  const board = ascii === undefined ? undefined : readAscii(ascii, [...path, 'ascii'], checker);
  if (given === undefined) return { solution };
  const id = slug(String(given));
  if (id === '') {
    checker.report({ ...complaint('keke-bad-id'), path: [...path, 'id'] });
    return { solution };
  }
  return {
    id,
    title: name?.trim() || `Level ${given}`,
    ...(author && { intro: `By ${author}` }),
    board,
    solution,
  };
}

export function isKekeSet(raw: unknown): boolean {
  if (!isRecord(raw) || !Array.isArray(raw.levels) || raw.proofs !== undefined) return false;
  const { levels } = raw;
  const some = (field: string): boolean => levels.some((level) => isRecord(level) && field in level);
  // With boards or a title, it is a pack that calls its proofs levels.
  return some('ascii') || !(some('board') || 'title' in raw);
}

/** A set's solutions were recorded under Keke's rules, so one that fails here is not its author's mistake. */
function excuse(fault: Fault): Fault {
  if (fault.path.at(-1) !== 'solution') return fault;
  return { ...fault, ...complaint('keke-solution-fails', { cause: fault.message }) };
}

/** Names that say nothing of the set, also as a second download or a copy is named. */
const COMMON_NAME =
  /^(copy-of-)?((my-?)?(keke-?)?level(s|-?sets?)?|pack|maps?|data|export|untitled)(-+copy)?(-*\d+)?$/;
/** What an id has no letters for. */
const OTHER_SCRIPT = /(?!\p{Script=Latin})[\p{L}\p{Extended_Pictographic}]/u;

/** A set has no id of its own. Where its file's name would not tell it from others, its boards do. */
function identify(name: string, drafts: readonly Draft[]): Pick<Pack, 'id' | 'family'> {
  const stem = slug(name);
  if (stem !== '' && !COMMON_NAME.test(stem) && !OTHER_SCRIPT.test(name)) return { id: stem };
  const family = stem || 'keke';
  const boards = drafts.map(({ id, board }) => [id, board?.width, board?.height, board?.pieces]);
  return { id: `${family}-${fingerprint([name.normalize(), boards])}`, family };
}

export const KEKE: Format = {
  claims: async (files) => isOneJsonFile(files) && isKekeSet((await readJson(files[0])).data),
  async read([file]) {
    const { text, data: set } = await readJson(file);
    const checker = new Checker();
    const { levels = [] } = checker.fields(setSchema, set, []);
    const drafts = levels.map((level, i) => readLevel(level, ['levels', i], checker));
    const name = file.name.replace(/^.*[\\/]|\.json$/gi, '');
    const { id, family } = identify(name, drafts);
    const proofs = drafts.map(({ board, ...fields }) => ({ ...fields, board: board && boardText(board) }));
    return {
      data: { id, title: name.trim() || 'Keke', palette: PALETTE, proofs },
      file: file.name,
      family,
      problems: [...repeatedKeys(text), ...checker.faults.map((fault) => text.locate(fault, set))],
      spoilt:
        drafts.length === 0 ? [['proofs']] : drafts.flatMap(({ board }, i) => (board ? [] : [['proofs', i]])),
      locate: (fault) =>
        text.locate({ ...fault, path: fault.path.map((key) => FIELD_NAMES.get(key) ?? key) }, set),
      excuse,
    };
  },
};
