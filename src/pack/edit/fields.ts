import type * as z from 'zod/mini';
import type { Move, Need } from '../../engine/index.ts';
import { checkNeeds } from '../check-needs.ts';
import { Checker } from '../checker.ts';
import { MAX_ENTRIES, MAX_PACK_MOVES } from '../limits.ts';
import { complaint } from '../messages.ts';
import { formatMoves } from '../moves.ts';
import { mapSchema, packSchema, proofSchema } from '../schema.ts';
import type { Pack } from '../types.ts';
import { count, quote } from '../../text/index.ts';
import { everyBoard } from '../world/ways.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { boardAt, boardPath, indexOfBoard, kindAt, withBoard } from './board-index.ts';
import { renameLinks } from './links.ts';
import { SourceText } from './source-text.ts';
import { Refusal, refuseFaults, rewritten, sameData, type WrittenPack } from './written-pack.ts';

export type PackField =
  | 'id'
  | 'title'
  | 'author'
  | 'version'
  | 'license'
  | 'lang'
  | 'description'
  | 'ending'
  | 'secondEnding';

/** Only a proof has a chapter, and only a map `clear` and `parent`. */
export interface BoardFields {
  readonly id: string;
  readonly title: string;
  readonly chapter: string;
  readonly intro: string;
  readonly outro: string;
  /** A number, or its digits. */
  readonly clear: number | string;
  readonly parent: string;
  readonly hints: readonly string[];
  readonly needs: readonly Need[];
  /** Moves, or text such as `R4 U`. */
  readonly solution: readonly Move[] | string;
}

export const PACK_ORDER = [
  'id',
  'title',
  'author',
  'version',
  'license',
  'lang',
  'description',
  'ending',
  'secondEnding',
  'labels',
  'palette',
  'words',
  'place',
  'places',
  'maps',
  'proofs',
];
export const BOARD_ORDER = [
  'id',
  'title',
  'chapter',
  'intro',
  'outro',
  'place',
  'clear',
  'parent',
  'board',
  'solution',
  'needs',
  'discoveries',
  'hints',
];

export function after(field: string, order: readonly string[]): string[] {
  return order.slice(order.indexOf(field) + 1);
}

function checked(schema: z.ZodMiniType, field: string, value: unknown): unknown {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const isBlank = value === undefined || (typeof value === 'string' && value.trim() === '');
  throw new Refusal(
    isBlank ? `the ${field} cannot be empty` : `the ${field} must be ${error.issues[0].message}`,
  );
}

export function setPackField(written: WrittenPack, field: PackField, given: string | undefined): WrittenPack {
  const value = checked(packSchema.shape[field], field, given || undefined);
  if (value === written.pack[field]) return written;
  const { source } = SourceText.of(written).set(
    [field],
    value,
    `the pack's ${field}`,
    after(field, PACK_ORDER),
  );
  return rewritten(written, source, withoutUndefined({ ...written.pack, [field]: value }));
}

export function refuseTooManyMoves(pack: Pack): void {
  const stored = everyBoard(pack).flatMap(({ solution = [], discoveries = [] }) => [
    solution,
    ...discoveries.map(({ moves }) => moves),
  ]);
  if (stored.reduce((sum, { length }) => sum + length, 0) > MAX_PACK_MOVES) {
    throw new Refusal(`the solutions may have at most ${count(MAX_PACK_MOVES, 'move')} in all`);
  }
}

export function setBoardField<Field extends keyof BoardFields>(
  written: WrittenPack,
  index: number,
  field: Field,
  given: BoardFields[Field] | undefined,
): WrittenPack {
  const { pack } = written;
  const old = boardAt(pack, index);
  const kind = kindAt(pack, index);
  const schemas: Partial<Record<string, z.ZodMiniType>> = (kind === 'map' ? mapSchema : proofSchema).shape;
  const schema = schemas[field];
  if (!schema) throw new Refusal(`a ${kind} has no ${field}`);
  const path = [...boardPath(pack, index), field];
  const text = SourceText.of(written);
  const checker = new Checker();
  // What the loaded board will have, and what the file will say.
  let value: unknown;
  let data: unknown;
  if (field === 'solution') {
    const moves = checker.solution(
      Array.isArray(given) ? given.join('') : typeof given === 'string' ? given : '',
      path,
    );
    [value, data] = [moves, moves && formatMoves(moves)];
  } else if (Array.isArray(given) && given.length > MAX_ENTRIES) {
    throw new Refusal(`a ${kind} may have at most ${MAX_ENTRIES} ${field}`);
  } else if (field === 'needs') {
    const needs = [...checkNeeds(given ?? [], path, pack, checker).keys()];
    value = needs.length > 0 ? needs : undefined;
    data = needs.length === 1 && text.map.soleNode(path)?.type === 'ObjectExpression' ? needs[0] : value;
  } else if (field === 'clear') {
    const digits = typeof given === 'object' ? '' : String(given ?? '').trim();
    if (!/^\d{0,9}$/.test(digits)) throw new Refusal('this must be a whole number of wins');
    value = data = digits === '' ? undefined : Number(digits);
  } else {
    data = checked(schema, field, sameData(given, []) ? undefined : given || undefined);
    value = field === 'hints' ? (data ?? []) : data;
  }
  refuseFaults(checker);
  if (sameData(value, old[field])) return written;
  const named = typeof value === 'string' ? indexOfBoard(pack, value) : -1;
  if (field === 'id' && named >= 0)
    throw new Refusal(`another ${kindAt(pack, named)} already has the id ${quote(String(value))}`);
  if (field === 'parent' && typeof value === 'string' && (named === index || kindAt(pack, named) !== 'map'))
    throw new Refusal(complaint('parent-unknown', { id: value }).message);

  const board = withoutUndefined({ ...old, [field]: value });
  const changed = withBoard(pack, index, board);
  refuseTooManyMoves(changed);
  const { source } = text.set(path, data, `this ${kind}'s ${field} field`, after(field, BOARD_ORDER));
  const next = rewritten(written, source, changed);
  return field === 'id' ? renameLinks(next, old.id, board.id) : next;
}
