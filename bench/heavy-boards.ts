import { HEADINGS } from '../src/engine/index.ts';
import type { Level, Piece, PieceType } from '../src/index.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The names in a cell of the open ground, lowest first: lower case for objects, and brackets for letters. */
type Ground = (x: number, y: number) => readonly string[];

function pieceOf(label: string, x: number, y: number): Piece {
  const name = label.replace(/[[\]]/g, '').toUpperCase();
  const type: PieceType = label.startsWith('[') ? 'letter' : label === name ? 'word' : 'object';
  return { name, type, x, y, heading: HEADINGS[(x * 7 + y * 3) & 3] };
}

/** Sentences in the top rows, and `ground` from two rows below. */
function board(sentences: readonly string[], ground: Ground): (size: Size) => Level {
  return ({ width, height }) => {
    const pieces = sentences.flatMap((sentence, y) =>
      sentence.split(' ').map((word, x) => pieceOf(word, x, y)),
    );
    const top = sentences.length + 1;
    for (let y = top; y < height; y++) {
      for (let x = 0; x < width; x++) pieces.push(...ground(x, y - top).map((label) => pieceOf(label, x, y)));
    }
    return { width, height, pieces, nouns: ['MIAU', 'ROCK', 'KEY', 'BOX'] };
  };
}

const fewRocks: Ground = (x, y) => (x % 9 === 4 && y % 7 === 3 ? ['rock'] : []);
const litter: Ground = (x, y) =>
  [['rock'], ['key'], [], ['box'], [], [], ['rock'], [], []][(x * x + y * 5) % 9];

/** A line that repeats down the board, with a walker that pushes a letter on every turn so that all is read again. */
function lines(line: readonly (readonly string[])[], rows: number): Ground {
  return (x, y) => {
    if (y === 0) return x === 0 ? ['miau'] : x === 1 ? ['[X]'] : [];
    return y % 2 === 0 && y <= 2 * rows ? (line[x % (line.length + 1)] ?? []) : [];
  };
}

const spelled = Array.from('ROCKISPUSH', (letter) => [`[${letter}]`]);
const stacked = ['ROCK KEY', 'AND NEAR', 'BOX KEY', 'IS HAS', 'ROCK PUSH'].map((words) => words.split(' '));

export const HEAVY_BOARDS: Record<string, (size: Size) => Level> = {
  'EMPTY IS YOU AND PUSH': board(['EMPTY IS YOU AND PUSH', 'ROCK IS PUSH'], fewRocks),
  'EMPTY IS YOU AND PULL': board(['EMPTY IS YOU AND PULL', 'ROCK IS PULL'], fewRocks),
  'EMPTY IS YOU AND STOP': board(['EMPTY IS YOU AND STOP', 'ROCK IS PUSH'], fewRocks),
  'EMPTY IS MOVE AND PUSH': board(['EMPTY IS MOVE AND PUSH', 'ROCK IS PUSH'], fewRocks),
  'EMPTY IS MOVE AND SWAP': board(['EMPTY IS MOVE AND SWAP'], fewRocks),
  'EMPTY IS MOVE AND STOP': board(['EMPTY IS MOVE AND STOP'], litter),
  'EMPTY NEAR ROCK IS ROCK': board(['EMPTY NEAR ROCK IS ROCK', 'ROCK NOT NEAR EMPTY IS EMPTY'], fewRocks),
  'conditions on a crowd': board(
    ['ALL NEAR ROCK AND KEY IS MOVE', 'NOT LONELY ALL IS STOP', 'ALL FACING BOX IS PUSH'],
    litter,
  ),
  'conditions on a group': board(
    ['ALL NEAR KEY IS GROUP', 'ROCK NEAR GROUP IS MOVE', 'BOX NOT WITHOUT GROUP IS YOU'],
    litter,
  ),
  'sight and feeling': board(['ALL SEEING KEY IS PUSH', 'ALL FEELING PUSH AND ABOVE BOX IS MOVE'], litter),
  'following and fearing': board(
    ['ROCK FOLLOW BOX', 'ROCK IS AUTO', 'KEY FEAR ROCK', 'BOX IS CHILL'],
    litter,
  ),
  'holding and going back': board(['ROCK IS MOVE AND HOLD', 'KEY IS CHILL', 'KEY NEAR BOX IS BACK'], litter),
  'objects as words': board(['ROCK NEAR KEY IS WORD', 'BOX IS MOVE', 'KEY IS STOP'], litter),
  'spelled sentences': board(['MIAU IS MOVE AND RIGHT'], lines(spelled, 64)),
  'stacked words': board(['MIAU IS MOVE AND RIGHT'], lines(stacked, 4)),
};
