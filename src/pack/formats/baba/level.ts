/** One level from its two files, before anything is known of the others. */
import type { Cell, Heading, Path } from '../../../engine/index.ts';
import { andList, count, plural, quote } from '../../../text/index.ts';
import { MAX_BOARD_PIECES } from '../../limits.ts';
import type { Sign } from '../../types.ts';
import { cellKey } from '../../world/layout.ts';
import { assumed, leftOut, Unusable, type Warn } from './faults.ts';
import { readGrid, type Grid } from './grid.ts';
import { prose, readIni, wholeNumber } from './ini.ts';
import { LEVEL, meaningOf, objectNamed, spellableNouns, type Meaning } from './meanings.ts';
import { readRecords, type Link, type Records } from './records.ts';
import type { Slot } from './slot-table.ts';
import { slotsOf } from './slots.ts';

export interface DraftPiece extends Cell {
  readonly meaning: Meaning;
  readonly heading: Heading;
  readonly link?: Link;
  readonly path?: Path;
}

export interface DraftLevel {
  readonly title: string;
  readonly subtitle: string;
  readonly author: string;
  readonly isMap: boolean;
  readonly palette: { readonly file: string; readonly isOwn: boolean };
  readonly width: number;
  readonly height: number;
  /** Each stack has its oldest piece first. */
  readonly pieces: readonly DraftPiece[];
  readonly signs: readonly Sign[];
  /** Only with letter tiles: the nouns that they could spell. */
  readonly spellable: readonly string[] | undefined;
  readonly clear: number;
  readonly parent: string | undefined;
}

const WORDS_TO_NAME = 5;
const LINE = objectNamed('line');
const CURSOR = objectNamed('cursor');

function gridPieces({ placed }: Grid, slots: readonly Slot[], warn: Warn): DraftPiece[] {
  const meanings = new Map<number, Meaning>();
  const unknown = new Set(placed.map(({ position }) => position));
  const modWords = new Set<string>();
  for (const slot of slots.filter(({ position }) => unknown.delete(position))) {
    const meaning = meaningOf(slot, warn);
    if ('modWord' in meaning) modWords.add(quote(meaning.modWord));
    else meanings.set(slot.position, meaning);
  }
  if (modWords.size > 0) {
    const named = [...modWords].slice(0, WORDS_TO_NAME);
    if (modWords.size > named.length) named.push(`${modWords.size - named.length} more`);
    throw new Unusable(`it needs a Lua mod for the ${plural(modWords.size, 'word')} ${andList(named)}`);
  }
  if (unknown.size > 0)
    throw new Unusable(
      `it needs a Lua mod for ${count(unknown.size, 'kind')} of piece that the editor has no slot for`,
    );
  return placed.map(({ x, y, heading, position }) => ({ x, y, heading, meaning: meanings.get(position)! }));
}

function pathPieces({ paths }: Records, slots: readonly Slot[], warn: Warn): DraftPiece[] {
  return paths.map(({ slot: id, ...piece }) => {
    const slot = slots.find((each) => each.id === id);
    const meaning = slot && meaningOf(slot, warn);
    if (meaning && !('modWord' in meaning)) return { ...piece, meaning };
    warn(assumed('a path is of no known object', 'it is a line'));
    return { ...piece, meaning: LINE };
  });
}

function withLinks(pieces: DraftPiece[], { links }: Records, warn: Warn): DraftPiece[] {
  if (links.length === 0) return pieces;
  const filled = new Set(pieces.map(cellKey));
  for (const { link } of links.filter((cell) => !filled.has(cellKey(cell))))
    warn(leftOut(`the link to ${quote(link.file)}`, 'nothing stands in its cell'));
  const byCell = new Map(links.map((cell) => [cellKey(cell), cell.link]));
  return pieces.map((piece) =>
    byCell.has(cellKey(piece)) ? { ...piece, link: byCell.get(cellKey(piece)) } : piece,
  );
}

/** It throws `Unusable` for a level that is damaged or needs a mod. */
export function readLevel(gridFile: Uint8Array, textFile: Uint8Array, warn: Warn): DraftLevel {
  const grid = readGrid(gridFile, warn);
  const ini = readIni(textFile, warn);
  const general = ini('general');
  if (general.size === 0)
    throw new Unusable('its .ld file is damaged, or not UTF-8: it has no [general] section');
  const isMap = wholeNumber(general.get('leveltype')) === 1;
  const slots = slotsOf(ini);
  const placed = gridPieces(grid, slots, warn);
  const records = readRecords(ini, grid, warn);
  const pieces: DraftPiece[] = [
    ...withLinks(placed, records, warn),
    ...pathPieces(records, slots, warn),
    ...records.icons.map((icon) => ({ ...icon, meaning: LEVEL })),
  ];

  const { selector } = records;
  // Elsewhere the selector is left over, and a cursor would be one more object of ALL.
  if (selector && (isMap || pieces.some(({ link, path }) => link ?? path))) {
    const isThere = ({ meaning, x, y }: DraftPiece): boolean =>
      meaning.type === 'object' && meaning.name === CURSOR.name && x === selector.x && y === selector.y;
    if (!placed.some(isThere)) pieces.push({ ...selector, heading: 'right', meaning: CURSOR });
  }
  if (pieces.length > MAX_BOARD_PIECES)
    throw new Unusable(`it has more than ${count(MAX_BOARD_PIECES, 'piece')}`);

  return {
    title: prose(general.get('name')),
    subtitle: prose(general.get('subtitle')),
    author: prose(general.get('author')),
    isMap,
    palette: {
      file: general.get('palette')?.trim() ?? '',
      isOwn: wholeNumber(general.get('paletteroot')) === 0,
    },
    width: grid.width,
    height: grid.height,
    pieces,
    signs: records.signs,
    spellable: spellableNouns(slots, [...new Set(pieces.map(({ meaning }) => meaning))]),
    clear: Math.max(0, wholeNumber(general.get('unlockcount')) ?? 0),
    parent: general.get('customparent')?.trim() || undefined,
  };
}
