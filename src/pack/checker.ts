import type * as z from 'zod';
import type { Move } from '../engine/index.ts';
import { formatPath, isRecord, valueAt, type Fault, type Path } from './fault.ts';
import { MAX_ENTRIES, MAX_PACK_MOVES, MAX_PROBLEMS } from './limits.ts';
import { AmbiguousMovesError, joinNumbers, MovesError, parseMoves } from './moves.ts';
import type { Trial } from './trial.ts';
import { suggestion } from './wording.ts';
import { count, quote } from '../text/index.ts';

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'this list';
  return isRecord(value) ? 'an object' : JSON.stringify(value);
}

/** What other games call our fields. */
const OTHER_NAMES = new Map([
  ['levels', 'proofs'],
  ['puzzles', 'proofs'],
  ['name', 'title'],
  ['map', 'board'],
  ['grid', 'board'],
  ['emoji', 'glyph'],
]);

function meantField(key: string, known: readonly string[]): string {
  const lower = key.toLowerCase();
  return known.find((name) => name === OTHER_NAMES.get(lower)) ?? lower;
}

function entryCount(value: unknown): number {
  if (Array.isArray(value)) return value.length;
  return isRecord(value) ? Object.keys(value).length : 0;
}

/** Gathers the faults of one pack, with the checks that every format shares. */
export class Checker {
  readonly faults: Fault[] = [];
  readonly warnings: Fault[] = [];
  /** Errors that leave a whole pack, though maybe not the one that was meant. */
  readonly slips: Fault[] = [];
  readonly trials: Trial[] = [];
  readonly #proofIds = new Set<string>();
  #moves = 0;

  get full(): boolean {
    return this.faults.length >= MAX_PROBLEMS;
  }

  /** A pack past a limit on the whole of it is refused at once, without any replay. */
  get pastLimit(): boolean {
    return this.full || this.#moves > MAX_PACK_MOVES;
  }

  report(fault: Fault): void {
    if (fault.warning) this.warnings.push(fault);
    else if (!this.full) this.faults.push(fault);
  }

  /** Reports what is wrong with an object, and returns those of its fields that are right. */
  fields<Schema extends z.ZodObject>(schema: Schema, value: unknown, path: Path): Partial<z.output<Schema>> {
    if (this.full || this.#tooLong(value, path)) return {};
    const known = Object.keys(schema.shape);
    if (isRecord(value) && known.some((key) => this.#tooLong(value[key], [...path, key]))) return {};

    const result = schema.safeParse(value);
    if (result.success) return result.data;
    this.#reportIssues(result.error.issues, known, value, path);
    if (!isRecord(value)) return {};
    const right = Object.entries<z.ZodType>(schema.shape).flatMap(([key, field]) => {
      const { data } = field.safeParse(value[key]);
      return data === undefined ? [] : [[key, data]];
    });
    return Object.fromEntries(right) as Partial<z.output<Schema>>;
  }

  proofId(id: string, path: Path): void {
    if (this.#proofIds.has(id))
      this.report({ path, message: `an earlier proof already has the id ${quote(id)}` });
    this.#proofIds.add(id);
  }

  /** A solution without moves counts as none. */
  solution(text: string, path: Path): Move[] | undefined {
    if (this.#moves > MAX_PACK_MOVES) return undefined;
    try {
      const moves = parseMoves(text);
      this.#moves += moves.length;
      if (this.#moves > MAX_PACK_MOVES) {
        this.report({
          path,
          message: `the solutions have more than ${count(MAX_PACK_MOVES, 'move')} in all`,
        });
      }
      return moves.length > 0 ? moves : undefined;
    } catch (error) {
      if (!(error instanceof MovesError)) throw error;
      const fault = { path, offset: error.offset, message: `in the solution, ${error.message}` };
      if (error instanceof AmbiguousMovesError) {
        this.slips.push(fault);
        return this.solution(joinNumbers(text), path);
      }
      this.report(fault);
      return undefined;
    }
  }

  #tooLong(value: unknown, path: Path): boolean {
    const entries = entryCount(value);
    if (entries <= MAX_ENTRIES) return false;
    const [found, most] = [entries, MAX_ENTRIES].map((amount) => amount.toLocaleString('en'));
    this.report({ path, message: `${formatPath(path)} has ${found} entries, and may have at most ${most}` });
    return true;
  }

  #reportIssues(issues: readonly z.core.$ZodIssue[], known: string[], value: unknown, path: Path): void {
    const unknown = issues.flatMap((issue) => (issue.code === 'unrecognized_keys' ? issue.keys : []));
    const advice = unknown.map((key) => suggestion(meantField(key, known), known));
    for (const [i, key] of unknown.entries()) {
      const message = `unknown field ${quote(key)}${advice[i] || `: the fields here are ${known.filter((name) => name !== '$schema').join(', ')}`}`;
      this.report({ path: [...path, key], atKey: true, message });
    }
    for (const issue of issues) {
      if (issue.code === 'unrecognized_keys') continue;
      const inner = issue.path as Path;
      const found = valueAt(value, inner);
      if (found !== undefined) {
        const at = [...path, ...inner];
        this.report({
          path: at,
          message: `${formatPath(at)} must be ${issue.message}, not ${describe(found)}`,
        });
      } else if (!advice.includes(suggestion(String(inner[0]), known))) {
        // A misspelt field is one mistake, so it is not reported as missing too.
        this.report({ path, message: `${formatPath(path)} has no ${formatPath(inner)}` });
      }
    }
  }
}
