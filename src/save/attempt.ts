import type { Proof } from '../pack/types.ts';
import { boardFingerprint } from './fingerprint.ts';
import { countMoves, formatFor, isMoves, splitMoves } from './moves.ts';
import { fieldsOf, type RecordFormat } from './record.ts';

/** One unfinished play of a proof. */
export interface Attempt {
  /** The fingerprint of the board that it was played on. */
  readonly board: string;
  readonly moves: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly time: number;
  /** Its `time` when it was first stored, which tells it from others as it grows and is undone. */
  readonly began?: number;
}

/** A proof's latest attempt, which has no moves if the proof was only skipped. */
export interface Attempts extends Attempt {
  readonly format: 1 | 2;
  /** The latest first. Each is longer than all that came after it on its board. */
  readonly earlier?: readonly Attempt[];
  /** When the proof was last skipped. */
  readonly skipped?: number;
}

/** An author who tries each edit leaves an attempt on every board. */
const BOARDS_KEPT = 3;
/** A shorter attempt is taken for a look around, and is not offered ahead of a longer one. */
const EARNEST_MOVES = 10;

function isOptionalTime(value: unknown): boolean {
  return value === undefined || typeof value === 'number';
}

function isAttempt(value: unknown): value is Attempt {
  const { board, moves, time, began } = fieldsOf(value);
  return typeof board === 'string' && isMoves(moves) && typeof time === 'number' && isOptionalTime(began);
}

function bare({ board, moves, time, began }: Attempt): Attempt {
  return { board, moves, time, ...(began !== undefined && { began }) };
}

function listOf(attempts: Attempts): Attempt[] {
  return [attempts, ...(attempts.earlier ?? [])].map(bare);
}

function recordOf([latest, ...earlier]: readonly Attempt[], skipped?: number): Attempts {
  const format = formatFor([latest, ...earlier]);
  return { format, ...latest, ...(earlier.length > 0 && { earlier }), ...(skipped ? { skipped } : {}) };
}

export function beginningOf(attempt: Attempt): number {
  return attempt.began ?? attempt.time;
}

function isSameAttempt(a: Attempt, b: Attempt): boolean {
  // Two without `began` are told apart by their moves, even if one clock tick holds both.
  const areUnmarked = a.began === undefined && b.began === undefined;
  return a.board === b.board && beginningOf(a) === beginningOf(b) && (!areUnmarked || a.moves === b.moves);
}

function goesOnFrom(longer: Attempt, { moves }: Attempt): boolean {
  return splitMoves(longer.moves).slice(0, countMoves(moves)).join('') === moves;
}

export const attemptFormat = {
  version: 2,
  parse(record: unknown): Attempts | null {
    const { format, earlier = [], skipped } = fieldsOf(record);
    if ((format !== 1 && format !== 2) || !isAttempt(record) || !isOptionalTime(skipped)) return null;
    if (!Array.isArray(earlier) || !earlier.every(isAttempt)) return null;
    return recordOf([record, ...earlier].map(bare), skipped as number | undefined);
  },
  /** An attempt gives way only to a later one that is at least as long. */
  join(first: Attempts, second: Attempts): Attempts {
    const all = [...listOf(second), ...listOf(first)]
      .sort(
        (a, b) =>
          b.time - a.time || countMoves(b.moves) - countMoves(a.moves) || a.moves.localeCompare(b.moves),
      )
      .filter((attempt, index, list) => list.findIndex((other) => isSameAttempt(attempt, other)) === index);
    const longest = new Map<string, number>();
    const kept = all.filter(({ board, moves }) => {
      const length = countMoves(moves);
      if (length <= (longest.get(board) ?? (longest.size < BOARDS_KEPT ? 0 : Infinity))) return false;
      longest.set(board, length);
      return true;
    });
    return recordOf(kept.length > 0 ? kept : [all[0]], Math.max(first.skipped ?? 0, second.skipped ?? 0));
  },
  leftOut(value: Attempts, joined: Attempts): Attempts[] {
    const isHeld = (attempt: Attempt): boolean =>
      listOf(joined).some((kept) => isSameAttempt(kept, attempt) || goesOnFrom(kept, attempt));
    return listOf(value).flatMap((attempt) => (isHeld(attempt) ? [] : recordOf([attempt])));
  },
} satisfies RecordFormat<Attempts>;

export function makeAttempt(proof: Proof, moves: readonly string[], time: number, began?: number): Attempts {
  return recordOf([bare({ board: boardFingerprint(proof), moves: moves.join(''), time, began })]);
}

/** Whether the player's last act in this proof was to skip it. */
export function isSkipped({ moves, began, time, skipped = -Infinity }: Attempts): boolean {
  return (moves === '' && began === undefined) || skipped >= time;
}

/** Those that can be continued on the proof's board as it is now, the likeliest first. */
export function attemptsOn(attempts: Attempts, proof: Proof): Attempt[] {
  const list = listOf(attempts).filter(({ board, moves }) => board === boardFingerprint(proof) && moves);
  const first = list.find(({ moves }) => countMoves(moves) >= EARNEST_MOVES) ?? list.at(-1);
  return first ? [first, ...list.filter((attempt) => attempt !== first)] : [];
}
