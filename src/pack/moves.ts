import type { Move } from '../engine/index.ts';
import { figure } from '../text/index.ts';

export const MAX_MOVES = 100_000;

/** A move, `Z` for undo or `X` for reset. */
export type Input = Move | 'Z' | 'X';

/** Apart from those of packs, so that whatever reads moves need not load them all. */
const MESSAGES = {
  'unknown-move': (token: string, letters: readonly string[]) =>
    `"${token}" is not a move: use ${letters.join(' ')}, or U' D' L' R' for YOU2`,
  'stray-apostrophe': () => "an apostrophe goes right after U, D, L or R, and before any number, as in R'4",
  'stray-plus': () => "a plus joins a direction of each set in one move, as in U+R'",
  'times-sign': () => 'a repeat takes no sign: write the number right after its move, as in R4',
  'stray-number': () => 'a number must follow the move that it repeats, as in R4',
  'zero-repeats': () => 'a move cannot be repeated 0 times',
  'too-many-moves': () => `there are more than ${figure(MAX_MOVES)} moves`,
  // Such moves can be read, with `joinNumbers`, but may not be those that were meant.
  'ambiguous-number': () =>
    'this number could repeat the move on either side: write it right after its move, as in R4',
};

type MovesCode = keyof typeof MESSAGES;

export class MovesError extends Error {
  override readonly name = 'MovesError';
  /** Where in the text the fault is, in UTF-16 units. */
  readonly offset: number;
  readonly code: MovesCode;

  constructor(code: MovesCode, offset: number, token = '', letters: readonly string[] = []) {
    super(MESSAGES[code](token, letters));
    this.offset = offset;
    this.code = code;
  }
}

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

/** A number, a move with the apostrophe of the second set as any keyboard types it, or any other sign. */
const TOKEN = /(\d+)|(?:[udlr]\+)?[udlr]['‘’′´]|[^\s-]/giu;

function faultOf(token: string): MovesCode {
  if (token === "'") return 'stray-apostrophe';
  if (token === '+') return 'stray-plus';
  return /^\d/.test(token) ? 'stray-number' : 'unknown-move';
}

function parse<Letter extends string>(text: string, letters: readonly Letter[]): (Letter | Move)[] {
  const result: (Letter | Move)[] = [];
  const times = text.search(TIMES_SIGN);
  if (times >= 0) throw new MovesError('times-sign', times);
  let repeatable: Letter | Move | undefined;
  for (const { 0: token, 1: digits, index } of text.matchAll(TOKEN)) {
    const written = token.toUpperCase().replace(/[‘’′´]/, "'");
    const isSecondSet = written.length > 1 && written.endsWith("'");
    const letter = digits
      ? repeatable
      : isSecondSet
        ? (written as Move)
        : letters.find((known) => known === written);
    if (letter === undefined) throw new MovesError(faultOf(written), index, token, letters);
    const added = digits ? Number(digits) - 1 : 1;
    if (added < 0) throw new MovesError('zero-repeats', index);
    if (result.length + added > MAX_MOVES) throw new MovesError('too-many-moves', index);
    for (let i = 0; i < added; i++) result.push(letter);
    repeatable = digits ? undefined : letter;
  }
  const ambiguous = ambiguousNumber(text);
  if (ambiguous !== undefined) throw new MovesError('ambiguous-number', ambiguous);
  return result;
}

/** Reads text such as `R4 u-w D'2`. Throws a `MovesError`. */
export function parseMoves(text: string): Move[] {
  return parse(text, ['U', 'D', 'L', 'R', 'W']);
}

/** Like `parseMoves`, with `Z` and `X` as well. */
export function parseInputs(text: string): Input[] {
  return parse(text, ['U', 'D', 'L', 'R', 'W', 'Z', 'X']);
}

/** Writes moves compactly: a run of three or more gets a number. */
export function formatMoves(moves: readonly Move[]): string {
  let text = '';
  for (let start = 0, end = 1; start < moves.length; end++) {
    if (moves[end] === moves[start]) continue;
    text += end - start < 3 ? moves[start].repeat(end - start) : `${moves[start]}${end - start}`;
    start = end;
  }
  return text;
}
