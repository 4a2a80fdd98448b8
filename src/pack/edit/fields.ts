import type * as z from 'zod/mini';
import type { Move, Need } from '../../engine/index.ts';
import { checkNeeds } from '../check-needs.ts';
import { Checker } from '../checker.ts';
import { MAX_ENTRIES, MAX_PACK_MOVES } from '../limits.ts';
import { formatMoves } from '../moves.ts';
import { packSchema, proofSchema } from '../schema.ts';
import type { Proof } from '../types.ts';
import { count, quote } from '../../text/index.ts';
import { SourceText } from './source-text.ts';
import {
  proofAt,
  Refusal,
  refuseFaults,
  rewritten,
  sameData,
  withoutUndefined,
  type WrittenPack,
} from './written-pack.ts';

export type PackField = 'id' | 'title' | 'author' | 'description' | 'ending';

export interface ProofFields {
  readonly id: string;
  readonly title: string;
  readonly chapter: string;
  readonly intro: string;
  readonly hints: readonly string[];
  readonly needs: readonly Need[];
  /** Moves, or text such as `R4 U`. */
  readonly solution: readonly Move[] | string;
}

const PACK_ORDER = ['id', 'title', 'author', 'description', 'ending', 'palette', 'words', 'proofs'];
const PROOF_ORDER = ['id', 'title', 'chapter', 'intro', 'board', 'solution', 'needs', 'hints'];

function after(field: string, order: readonly string[]): string[] {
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

export function refuseTooManyMoves(proofs: readonly Proof[]): void {
  if (proofs.reduce((sum, { solution = [] }) => sum + solution.length, 0) > MAX_PACK_MOVES) {
    throw new Refusal(`the solutions may have at most ${count(MAX_PACK_MOVES, 'move')} in all`);
  }
}

export function setProofField<Field extends keyof ProofFields>(
  written: WrittenPack,
  index: number,
  field: Field,
  given: ProofFields[Field] | undefined,
): WrittenPack {
  const { pack } = written;
  const old = proofAt(pack, index);
  const path = ['proofs', index, field];
  const text = SourceText.of(written);
  const checker = new Checker();
  // What the loaded proof will have, and what the file will say.
  let value: unknown;
  let data: unknown;
  if (field === 'solution') {
    const moves = checker.solution(
      Array.isArray(given) ? given.join('') : typeof given === 'string' ? given : '',
      path,
    );
    [value, data] = [moves, moves && formatMoves(moves)];
  } else if (Array.isArray(given) && given.length > MAX_ENTRIES) {
    throw new Refusal(`a proof may have at most ${MAX_ENTRIES} ${field}`);
  } else if (field === 'needs') {
    const needs = [...checkNeeds(given ?? [], path, pack, checker).keys()];
    value = needs.length > 0 ? needs : undefined;
    data = needs.length === 1 && text.map.soleNode(path)?.type === 'ObjectExpression' ? needs[0] : value;
  } else {
    data = checked(proofSchema.shape[field], field, given?.length ? given : undefined);
    value = field === 'hints' ? (data ?? []) : data;
  }
  refuseFaults(checker);
  if (sameData(value, old[field])) return written;
  const twin = field === 'id' && pack.proofs.find(({ id }) => id === value);
  if (twin) throw new Refusal(`another proof already has the id ${quote(twin.id)}`);

  const proofs = pack.proofs.with(index, withoutUndefined({ ...old, [field]: value }));
  refuseTooManyMoves(proofs);
  const { source } = text.set(path, data, `this proof's ${field} field`, after(field, PROOF_ORDER));
  return rewritten(written, source, { ...pack, proofs });
}
