/** A level as a board of ours, once the pack's nouns and its other levels are known. */
import type { Level, Piece } from '../../../engine/index.ts';
import { quote } from '../../../text/index.ts';
import { alignedRows } from '../../edit/board-rows.ts';
import { complaint } from '../../messages.ts';
import { withMarks } from '../../roles.ts';
import type { PackMap } from '../../types.ts';
import { leftOut, type Warn } from './faults.ts';
import type { DraftLevel, DraftPiece } from './level.ts';
import { LEVEL } from './meanings.ts';
import { letterText } from './names.ts';
import type { Nouns } from './nouns.ts';

export interface ImportedLevel {
  readonly id: string;
  /** The name of its files. */
  readonly stem: string;
  readonly draft: DraftLevel;
  readonly warn: Warn;
}

/** What one level needs to know of the pack. */
export interface Context {
  readonly nouns: Nouns;
  readonly author: string;
  readonly find: (stem: string) => ImportedLevel | 'skipped' | undefined;
}

/** The parent of a level whose win ends the pack. */
const ENDING = '<win>';

function pieceOf(
  { meaning, x, y, heading, link, path }: DraftPiece,
  { nouns, find }: Context,
  warn: Warn,
): Piece {
  const name = meaning.isNoun ? nouns.keyOf(meaning.name) : meaning.name;
  const piece = { name, type: meaning.type, heading, x, y };
  if (!link) return path ? { ...piece, path } : piece;
  const { file, state, label } = link;
  const target = find(file);
  if (typeof target === 'object')
    return { ...piece, icon: { to: target.id, state, label, picture: nouns.pictureOf(link) } };
  warn(complaint('baba-leads-nowhere', { text: file, isSkipped: target === 'skipped' }));
  // As a path it is still the object that it was, and the way goes on to what lies beyond.
  if (meaning !== LEVEL) return piece;
  return { ...piece, path: { state: state === 'hidden' ? 'hidden' : 'open' } };
}

function parentOf({ id, draft: { parent }, warn }: ImportedLevel, { find }: Context): string | undefined {
  if (parent === undefined || parent === ENDING) return undefined;
  const target = find(parent);
  if (typeof target === 'object' && target.draft.isMap && target.id !== id) return target.id;
  warn(leftOut(`its parent ${quote(parent)}`, 'the pack has no other map of that name'));
  return undefined;
}

export function boardOf(imported: ImportedLevel, context: Context): PackMap {
  const { id, stem, draft, warn } = imported;
  const { title, subtitle, author, width, height, signs, spellable } = draft;
  const spells =
    spellable && Object.fromEntries(spellable.map((noun) => [letterText(noun), context.nouns.keyOf(noun)]));
  const credit = author && author !== context.author ? `By ${author}` : '';
  return {
    id,
    title: title || stem.trim() || id,
    intro: [subtitle, credit].filter(Boolean).join(' · ') || undefined,
    outro: draft.parent === ENDING ? 'This is the end of the pack.' : undefined,
    clear: draft.isMap ? draft.clear : undefined,
    parent: parentOf(imported, context),
    signs: signs.length > 0 ? signs : undefined,
    hints: [],
    level: {
      width,
      height,
      pieces: draft.pieces.map((piece) => pieceOf(piece, context, warn)),
      nouns: [],
      spells,
    },
  };
}

function textOf(piece: Piece): string {
  const { name, type } = piece;
  const text = type === 'object' ? name.toLowerCase() : type === 'letter' ? `[${name}]` : name;
  return piece.heading === 'right' && !piece.icon && !piece.path ? text : withMarks(text, piece);
}

/** In columns, unless that would make them longer than `room`. */
export function rowsOf({ width, height, pieces }: Level, room: number): string[] {
  const grid = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const piece of pieces) {
    const below = grid[piece.y][piece.x];
    grid[piece.y][piece.x] = below === '.' ? textOf(piece) : `${below}+${textOf(piece)}`;
  }
  const aligned = grid[0].reduce((sum, _, x) => sum + Math.max(...grid.map((row) => row[x].length + 1)), 0);
  return aligned * height <= room ? alignedRows(grid, 2, 1) : grid.map((row) => row.join(' '));
}
