/** The icons, paths and specials of a `.ld` file, which are not in the grid. */
import type { Cell, Gate, Heading, Icon, Path } from '../../../engine/index.ts';
import { count, quote } from '../../../text/index.ts';
import { MAX_ENTRIES } from '../../limits.ts';
import type { Sign } from '../../types.ts';
import { assumed, leftOut, Unusable, type Warn } from './faults.ts';
import { HEADINGS, type Grid } from './grid.ts';
import { prose, recordsIn, wholeNumber, type Ini, type Section } from './ini.ts';

/** An icon before its level is looked for. */
export interface Link extends Pick<Icon, 'state' | 'label'> {
  /** The name of the level's files. */
  readonly file: string;
  /** Its place among its map's icons: numbers, then letters, then the rest. */
  readonly rank: number;
  /** The name of a picture of the pack's own. */
  readonly picture?: string;
}

interface Headed extends Cell {
  readonly heading: Heading;
}

export interface Records {
  readonly icons: readonly (Headed & { readonly link: Link })[];
  readonly paths: readonly (Headed & { readonly slot: string | undefined; readonly path: Path })[];
  /** Each makes the objects in its cell act as an icon. */
  readonly links: readonly (Cell & { readonly link: Link })[];
  readonly signs: readonly Sign[];
  /** Where an older map has its cursor. */
  readonly selector: Cell | undefined;
}

const STATES: readonly Icon['state'][] = ['hidden', 'closed', 'open'];
const GATES: readonly Gate['counts'][] = ['wins', 'maps', 'bonuses', 'here'];
const LARGEST_NUMBER = 9999;

function labelOf(style: number, number: number): string | undefined {
  if (style === -1) return undefined;
  if (style === 0 && number <= LARGEST_NUMBER) return String(number);
  if (style === 1 && number < 26) return String.fromCharCode(65 + number);
  if (style === 2 && number < 99) return number < 3 ? '•'.repeat(number + 1) : `${number + 1}•`;
  // An icon with no label would show its place in the pack.
  return '·';
}

function linkOf(file: string, state: Icon['state'], ...look: (string | undefined)[]): Link {
  const [style, number] = [wholeNumber(look[0]) ?? 0, Math.max(0, wholeNumber(look[1]) ?? 0)];
  return { file, state, label: labelOf(style, number), rank: (style < 0 ? 3 : style) * 1e9 + number };
}

function iconOf(record: Section, pictures: Section): Link {
  const state = STATES[wholeNumber(record.get('state')) ?? 0] ?? 'open';
  const link = linkOf(record.get('file') ?? 'nothing', state, record.get('style'), record.get('number'));
  const number = wholeNumber(record.get('number')) ?? 0;
  const file = pictures.get(`${number}file`);
  if (link.label !== undefined || file === undefined || wholeNumber(pictures.get(`${number}root`)) !== 0)
    return link;
  return { ...link, picture: file };
}

function pathOf(record: Section, warn: Warn): Path {
  const kind = wholeNumber(record.get('gate')) ?? 0;
  const counts: Gate['counts'] | undefined = GATES[kind - 1];
  if (kind !== 0 && !counts) warn(assumed(`a gate is of the unknown kind ${kind}`, 'it is a plain path'));
  const needs = Math.min(LARGEST_NUMBER, wholeNumber(record.get('requirement')) ?? 0);
  const gate = counts && needs > 0 ? { counts, needs } : undefined;
  const isShown = wholeNumber(record.get('style')) === 1;
  return { state: !isShown ? 'hidden' : gate ? 'shut' : 'open', ...(gate && { gate }) };
}

/** It throws `Unusable`. */
export function readRecords(ini: Ini, { width, height }: Grid, warn: Warn): Records {
  const general = ini('general');
  /** Coordinates count the border. */
  const cellAt = (column: string | undefined, row: string | undefined, what: string): Cell | undefined => {
    const [x, y] = [(wholeNumber(column) ?? 0) - 1, (wholeNumber(row) ?? 0) - 1];
    if (x >= 0 && y >= 0 && x < width && y < height) return { x, y };
    warn(leftOut(what, 'it lies outside the board'));
    return undefined;
  };
  const place = (record: Section, what: string): Headed[] => {
    const cell = cellAt(record.get('X'), record.get('Y'), what);
    return cell ? [{ ...cell, heading: HEADINGS[wholeNumber(record.get('dir')) ?? 0] ?? 'right' }] : [];
  };
  const listed = (section: string): Section[] => {
    const records = recordsIn(ini(section), wholeNumber(general.get(section)) ?? 0);
    if (records.length <= MAX_ENTRIES) return records;
    throw new Unusable(`it has more than ${count(MAX_ENTRIES, 'record')} in [${section}]`);
  };

  const links: Records['links'][number][] = [];
  const signs: Sign[] = [];
  for (const record of listed('specials')) {
    const data = record.get('data') ?? '';
    if (data.startsWith('level,')) {
      const [, file, style, number, state] = data.split(',');
      // A hidden icon is off the board, and these objects must stay on it.
      const link = linkOf(file, (wholeNumber(state) ?? 2) < 2 ? 'closed' : 'open', style, number);
      for (const { x, y } of place(record, `the link to ${quote(file)}`)) links.push({ x, y, link });
    } else if (data.startsWith('sign=')) {
      const text = data.split('=').slice(1).map(prose).filter(Boolean).join('\n');
      if (text) for (const { x, y } of place(record, 'a sign')) signs.push({ x, y, text });
    } else if (data.startsWith('sign_lang=')) {
      warn(leftOut('a sign', "its text is in the original's translations, not in the pack"));
    }
  }

  const selector = [general.get('selectorX'), general.get('selectorY')] as const;
  const hasSelector = selector.every((text) => (wholeNumber(text) ?? 0) > 0);
  return {
    icons: listed('levels').flatMap((record) => {
      const link = iconOf(record, ini('icons'));
      return place(record, `the icon of ${quote(link.file)}`).map((at) => ({ ...at, link }));
    }),
    paths: listed('paths').flatMap((record) =>
      place(record, 'a path').map((at) => ({
        ...at,
        slot: record.get('object')?.trim(),
        path: pathOf(record, warn),
      })),
    ),
    links,
    signs,
    selector: hasSelector ? cellAt(...selector, 'the cursor') : undefined,
  };
}
