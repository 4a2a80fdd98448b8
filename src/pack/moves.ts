import type { Move } from '../engine/index.ts';

export const MAX_MOVES = 100_000;

/** A move, `Z` for undo or `X` for reset. */
export type Input = Move | 'Z' | 'X';

export class MovesError extends Error {
  override readonly name = 'MovesError';
  /** Where in the text the fault is, in UTF-16 units. */
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** The moves can be read, with `joinNumbers`, but may not be those that were meant. */
export class AmbiguousMovesError extends MovesError {}

const TIMES_SIGN = /[x×*][\s-]*\d/i;

/**
 * `D 2R` may mean DDR or DRR, and so may `D 2 R`. In `D 2 R 3` the last number shows which side they stand on.
 * It gives the first number that could belong to either neighbour.
 */
function ambiguousNumber(text: string): number | undefined {
  const pattern = /\d[\s-]*$/.test(text.slice(-100)) ? /[\s-]\d+[a-z]/i : /[\s-]\d+[\s-]*[a-z]/i;
  const at = text.search(pattern);
  return at < 0 ? undefined : at + 1;
}

/** The text with every number next to the move before it. */
export function joinNumbers(text: string): string {
  return text.replace(/[\s-]+/g, '');
}

function parse<Letter extends string>(text: string, letters: readonly Letter[]): Letter[] {
  const result: Letter[] = [];
  const times = text.search(TIMES_SIGN);
  if (times >= 0)
    throw new MovesError('a repeat takes no sign: write the number right after its move, as in R4', times);
  let repeatable: Letter | undefined;
  for (const { 0: token, 1: digits, index } of text.matchAll(/(\d+)|[^\s-]/gu)) {
    const letter = digits ? repeatable : letters.find((known) => known === token.toUpperCase());
    if (letter === undefined) {
      const message = digits
        ? 'a number must follow the move that it repeats, as in R4'
        : `"${token}" is not a move: use ${letters.join(' ')}`;
      throw new MovesError(message, index);
    }
    const added = digits ? Number(digits) - 1 : 1;
    if (added < 0) throw new MovesError('a move cannot be repeated 0 times', index);
    if (result.length + added > MAX_MOVES) {
      throw new MovesError(`there are more than ${MAX_MOVES.toLocaleString('en')} moves`, index);
    }
    for (let i = 0; i < added; i++) result.push(letter);
    repeatable = digits ? undefined : letter;
  }
  const ambiguous = ambiguousNumber(text);
  if (ambiguous !== undefined) {
    throw new AmbiguousMovesError(
      'this number could repeat the move on either side: write it right after its move, as in R4',
      ambiguous,
    );
  }
  return result;
}

/** Reads text such as `R4 u-w`. Throws a `MovesError`. */
export function parseMoves(text: string): Move[] {
  return parse(text, ['U', 'D', 'L', 'R', 'W']);
}

/** Like `parseMoves`, with `Z` and `X` as well. */
export function parseInputs(text: string): Input[] {
  return parse(text, ['U', 'D', 'L', 'R', 'W', 'Z', 'X']);
}

/** Writes moves compactly: a run of three or more gets a number. */
export function formatMoves(moves: readonly Move[]): string {
  return moves.join('').replace(/U{3,}|D{3,}|L{3,}|R{3,}|W{3,}/g, (run) => `${run[0]}${run.length}`);
}
