import type { Level, Piece } from '../engine/index.ts';
import { raggedRows, sizeFault } from './board.ts';
import type { Checker } from './checker.ts';
import { isRecord, type Fault, type Path } from './fault.ts';
import { fingerprint } from './ids.ts';
import { overlayPalette, paletteNouns } from './palette.ts';
import { kekeLevelSchema, kekeSetSchema } from './schema.ts';
import type { Pack, Proof } from './types.ts';
import { slug } from './wording.ts';
import { quote } from '../text/index.ts';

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

const LEGEND = new Map<string, Pick<Piece, 'name' | 'type'>>();
for (const [letter, name] of Object.entries(NOUNS)) {
  LEGEND.set(letter, { name, type: 'object' }).set(letter.toUpperCase(), { name, type: 'word' });
}
for (const [digit, name] of WORDS_BY_DIGIT.entries()) LEGEND.set(String(digit), { name, type: 'word' });

const PALETTE = overlayPalette({
  BABA: { glyph: '🐇', faces: 'left', color: '#ffc2d9' },
  KEKE: { glyph: '🦊', color: '#ffa877' },
  GOOP: { glyph: '🦠', color: '#9fe08a' },
  FLOOR: { glyph: '🟫', floor: true, color: '#c9ae98' },
  LOVE: { glyph: '❤️', color: '#ff9bb0' },
});

function checkAscii(ascii: string, path: Path, checker: Checker): Level | undefined {
  const report = (offset: number, message: string): undefined => {
    checker.report({ path, offset, message });
  };
  const rows = Array.from(ascii.matchAll(/\S(?:.*\S)?/g), (row) => ({ text: row[0], offset: row.index }));
  const width = rows.reduce((widest, row) => Math.max(widest, row.text.length), 0) - 2;
  const height = rows.length - 2;
  const size = sizeFault(width, height);
  if (size !== undefined) return report(0, size);

  const ragged = raggedRows(rows.map((row) => row.text.length));
  for (const { row, message } of ragged) report(rows[row].offset, message);
  const open = rows.find((row, y) => !(y === 0 || y > height ? /^_+$/ : /^_.*_$/).test(row.text));
  if (open) return report(open.offset, 'a Keke level needs a border of _ all round it');

  const pieces: Piece[] = [];
  const unknown = new Set<string>();
  for (const [y, row] of rows.slice(1, -1).entries()) {
    for (const { 0: character, index: x } of row.text.slice(1, -1).matchAll(/[^.\s]/gu)) {
      const kind = LEGEND.get(character);
      if (kind) pieces.push({ ...kind, heading: 'right', x, y });
      else if (!unknown.has(character)) {
        unknown.add(character);
        report(row.offset + 1 + x, `${quote(character)} stands for nothing inside a Keke level`);
      }
    }
  }
  return { width, height, pieces, nouns: paletteNouns(PALETTE) };
}

function checkLevel(raw: unknown, path: Path, checker: Checker): Proof | undefined {
  const { id: given, name, author, ascii, solution: moves } = checker.fields(kekeLevelSchema, raw, path);
  const solution = checker.solution(moves?.replace(/s/gi, 'W') ?? '', [...path, 'solution']);
  const faults = checker.faults.length;
  const level = ascii === undefined ? undefined : checkAscii(ascii, [...path, 'ascii'], checker);
  if (given === undefined) return undefined;
  const id = slug(String(given));
  if (level && checker.faults.length === faults)
    checker.trials.push({ id, path, boardField: 'ascii', level, solution });
  if (id === '')
    checker.report({ path: [...path, 'id'], message: 'an id needs a letter from a to z or a digit' });
  else checker.proofId(id, [...path, 'id']);
  const title = name?.trim() || `Level ${given}`;
  return (
    level && {
      id,
      title,
      ...(author && { intro: `By ${author}` }),
      hints: [],
      level,
      ...(solution && { solution }),
    }
  );
}

export function isKekeSet(raw: unknown): boolean {
  if (!isRecord(raw) || !Array.isArray(raw.levels) || raw.proofs !== undefined) return false;
  const { levels } = raw;
  const some = (field: string): boolean => levels.some((level) => isRecord(level) && field in level);
  // With boards or a title, it is a pack that calls its proofs levels.
  return some('ascii') || !(some('board') || 'title' in raw);
}

/** A set's solutions were recorded under Keke's rules, so one that fails here is not its author's mistake. */
export function excuseSolution(fault: Fault): Fault {
  if (fault.path.at(-1) !== 'solution') return fault;
  return {
    ...fault,
    warning: true,
    message: `${fault.message}; Keke's rules differ from MIAU's, so it may win only there`,
  };
}

/** Names that say nothing of the set, also as a second download or a copy is named. */
const COMMON_NAME =
  /^(copy-of-)?((my-?)?(keke-?)?level(s|-?sets?)?|pack|maps?|data|export|untitled)(-+copy)?(-*\d+)?$/;
/** What an id has no letters for. */
const OTHER_SCRIPT = /(?!\p{Script=Latin})[\p{L}\p{Extended_Pictographic}]/u;

/** A set has no id of its own. Where its file's name would not tell it from others, its boards do. */
function identify(name: string, proofs: readonly Proof[]): Pick<Pack, 'id' | 'family'> {
  const stem = slug(name);
  if (stem !== '' && !COMMON_NAME.test(stem) && !OTHER_SCRIPT.test(name)) return { id: stem };
  const family = stem || 'keke';
  const boards = proofs.map(({ id, level }) => [id, level.width, level.height, level.pieces]);
  return { id: `${family}-${fingerprint([name.normalize(), boards])}`, family };
}

/** Turns a level set of the Keke AI Competition into a pack, which is named after its file. */
export function checkKekeSet(raw: unknown, fileName: string, checker: Checker): Pack {
  const { levels = [] } = checker.fields(kekeSetSchema, raw, []);
  const name = fileName.replace(/^.*[\\/]|\.json$/gi, '');
  const proofs = levels.flatMap((level, i) => checkLevel(level, ['levels', i], checker) ?? []);
  return { ...identify(name, proofs), title: name || 'Keke', palette: PALETTE, proofs };
}
