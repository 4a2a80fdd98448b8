import * as z from 'zod/mini';
import type { Move } from '../engine/index.ts';
import { formatPath, isRecord, valueAt, type Fault, type Path } from './fault.ts';
import { MAX_ENTRIES, MAX_PACK_MOVES, MAX_PROBLEMS } from './limits.ts';
import { complaint, gravityOf } from './messages.ts';
import { joinNumbers, MovesError, parseMoves } from './moves.ts';
import { nearest } from './nearest.ts';
import type { Trial } from './trial.ts';

/** What other games call our fields. */
const OTHER_NAMES = new Map([
  ['levels', 'proofs'],
  ['puzzles', 'proofs'],
  ['name', 'title'],
  ['map', 'board'],
  ['grid', 'board'],
  ['emoji', 'glyph'],
  ['sprite', 'image'],
  ['language', 'lang'],
]);

export function meantField(key: string, known: readonly string[]): string | undefined {
  const lower = key.toLowerCase();
  return known.find((name) => name === OTHER_NAMES.get(lower)) ?? nearest(lower, known);
}

/** How the pack spells one of its fields. A misspelt one is read too, or each use of what it defines would be reported. */
export function writtenField(pack: unknown, name: string): string {
  const fields = isRecord(pack) && pack[name] === undefined ? Object.keys(pack) : [];
  return fields.find((field) => nearest(field.toLowerCase(), [name])) ?? name;
}

function entryCount(value: unknown): number {
  if (Array.isArray(value)) return value.length;
  return isRecord(value) ? Object.keys(value).length : 0;
}

/** Gathers the faults of one pack, with the checks that its parts share. */
export class Checker {
  readonly faults: Fault[] = [];
  readonly warnings: Fault[] = [];
  /** Errors that leave a whole pack, though maybe not the one that was meant. */
  readonly slips: Fault[] = [];
  readonly trials: Trial[] = [];
  /** Proofs and maps share them. */
  readonly ids = new Set<string>();
  #moves = 0;

  get full(): boolean {
    return this.faults.length >= MAX_PROBLEMS;
  }

  /** A pack past a limit on the whole of it is refused at once, without any replay. */
  get pastLimit(): boolean {
    return this.full || this.#moves > MAX_PACK_MOVES;
  }

  report(fault: Fault): void {
    const gravity = gravityOf(fault.code);
    if (gravity === 'warning') this.warnings.push(fault);
    else if (gravity === 'slip') this.slips.push(fault);
    else if (!this.full) this.faults.push(fault);
  }

  /** Reports what is wrong with an object, and returns those of its fields that are right. */
  fields<Schema extends z.ZodMiniObject>(
    schema: Schema,
    value: unknown,
    path: Path,
  ): Partial<z.output<Schema>> {
    if (this.full || this.#tooLong(value, path)) return {};
    const known = Object.keys(schema.shape);
    if (isRecord(value) && known.some((key) => this.#tooLong(value[key], [...path, key]))) return {};

    const result = schema.safeParse(value);
    if (result.success) return result.data;
    this.#reportIssues(result.error.issues, known, value, path);
    if (!isRecord(value)) return {};
    const right = Object.entries(schema.shape).flatMap(([key, field]) => {
      const { data } = z.safeParse(field, value[key]);
      return data === undefined ? [] : [[key, data]];
    });
    return Object.fromEntries(right) as Partial<z.output<Schema>>;
  }

  proofId(id: string, path: Path): void {
    if (this.ids.has(id)) this.report({ ...complaint('proof-id-taken', { id }), path });
    this.ids.add(id);
  }

  /** A solution without moves counts as none. */
  solution(text: string, path: Path): Move[] | undefined {
    if (this.#moves > MAX_PACK_MOVES) return undefined;
    try {
      const moves = parseMoves(text);
      this.#moves += moves.length;
      if (this.#moves > MAX_PACK_MOVES) this.report({ ...complaint('too-many-moves'), path });
      return moves.length > 0 ? moves : undefined;
    } catch (error) {
      if (!(error instanceof MovesError)) throw error;
      const { code, offset, message: cause } = error;
      const isAmbiguous = code === 'ambiguous-number';
      this.report({ ...complaint(isAmbiguous ? 'ambiguous-moves' : 'bad-moves', { cause }), path, offset });
      return isAmbiguous ? this.solution(joinNumbers(text), path) : undefined;
    }
  }

  #tooLong(value: unknown, path: Path): boolean {
    const entries = entryCount(value);
    if (entries <= MAX_ENTRIES) return false;
    this.report({ ...complaint('too-many-entries', { path, entries }), path });
    return true;
  }

  #reportIssues(issues: readonly z.core.$ZodIssue[], known: string[], value: unknown, path: Path): void {
    const unknown = issues.flatMap((issue) => (issue.code === 'unrecognized_keys' ? issue.keys : []));
    const fields = known.filter((name) => name !== '$schema');
    const misspelt = new Set<unknown>();
    for (const text of unknown) {
      const meant = meantField(text, known);
      if (meant) misspelt.add(meant);
      this.report({
        ...complaint('unknown-field', { text, meant, fields }),
        path: [...path, text],
        atKey: true,
      });
    }
    for (const issue of issues) {
      if (issue.code === 'unrecognized_keys') continue;
      const inner = issue.path as Path;
      const found = valueAt(value, inner);
      if (found !== undefined) {
        const at = [...path, ...inner];
        this.report({ ...complaint('wrong-value', { path: at, expected: issue.message, found }), path: at });
      } else if (!misspelt.has(inner[0])) {
        // A misspelt field is one mistake, so it is not reported as missing too.
        this.report({ ...complaint('missing-field', { path, field: formatPath(inner) }), path });
      }
    }
  }
}
