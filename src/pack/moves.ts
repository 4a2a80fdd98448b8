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

function parse<Letter extends string>(text: string, letters: readonly Letter[]): Letter[] {
  const result: Letter[] = [];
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
