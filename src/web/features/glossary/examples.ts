import type { Move } from '../../../engine/index.ts';
import { parseBoard } from '../../../pack/board.ts';
import { BUILT_IN_PALETTE } from '../../../pack/palette.ts';
import type { Vocabulary } from '../../../pack/types.ts';
import { wordOf } from '../../../pack/vocabulary.ts';
import { Session } from '../../../play/session.ts';

export interface Example {
  /** Short rows are padded with empty cells. */
  readonly rows: readonly string[];
  readonly moves: readonly Move[];
}

const YOU = 'MIAU IS YOU';

/** The moves, and rows with slashes between them. */
const EXAMPLES: Readonly<Record<string, readonly [moves: string, board: string]>> = {
  TEXT: ['R', `${YOU} / TEXT IS RED / miau ROCK . .`],
  ALL: ['RR', 'ALL IS YOU / miau . . . / rock'],
  EMPTY: ['RR', `${YOU} / EMPTY IS GRASS / miau`],
  GROUP: ['RR', 'ROCK IS GROUP / GROUP IS YOU / rock . . .'],
  LEVEL: ['R', `${YOU} / miau LEVEL . IS WIN`],
  IS: ['R', `${YOU} / miau ROCK . IS KEY / . . rock`],
  HAS: ['RR', 'BOX IS YOU AND WEAK / BOX HAS KEY / box . rock'],
  MAKE: ['RRR', `${YOU} / MIAU MAKE STAR / miau . . .`],
  EAT: ['RRR', `${YOU} / MIAU EAT GRASS / miau grass grass .`],
  WRITE: ['W', 'ROCK WRITE WIN / . rock'],
  YOU: ['RRDL', `${YOU} / miau . . / .`],
  WIN: ['RR', `${YOU} / FLAG IS WIN / miau . flag`],
  DEFEAT: ['RR', `${YOU} / SKULL IS DEFEAT / miau . skull`],
  STOP: ['RRR', `${YOU} / WALL IS STOP / miau . wall .`],
  PUSH: ['RR', `${YOU} / ROCK IS PUSH / miau rock . .`],
  PULL: ['RR', `${YOU} / BOX IS PULL / box miau . .`],
  SWAP: ['RR', `${YOU} / ROCK IS SWAP / miau . rock .`],
  MOVE: ['WWWWW', 'MIAU IS MOVE / miau . . .'],
  SHIFT: ['WWW', 'ICE IS SHIFT / ice+rock ice ice .'],
  FALL: ['W', 'ROCK IS FALL rock / . / .'],
  TELE: ['RR', `${YOU} / STAR IS TELE / miau star . star .`],
  SINK: ['RR', `${YOU} / WATER IS SINK / miau . water`],
  HOT: ['RR', 'ICE IS YOU AND MELT / FIRE IS HOT / ice . fire'],
  MELT: ['RR', 'ICE IS YOU AND MELT / LAVA IS HOT / ice . lava'],
  OPEN: ['RR', 'KEY IS YOU AND OPEN / DOOR IS SHUT / key . door'],
  SHUT: ['RR', 'KEY IS YOU AND OPEN / DOOR IS SHUT / key . door'],
  WEAK: ['RRR', `${YOU} / BOX IS WEAK / miau . box .`],
  SAFE: ['RRR', `${YOU} AND SAFE / SKULL IS DEFEAT / miau . skull .`],
  FLOAT: ['RRR', `${YOU} AND FLOAT / WATER IS SINK / miau . water .`],
  MORE: ['WWW', 'GRASS IS MORE / grass . . . / .'],
  SLEEP: ['RR', 'ALL IS YOU / MIAU IS SLEEP / miau . . . / rock'],
  WORD: ['W', 'ROCK IS WORD . / rock IS KEY / . . rock'],
  UP: ['WWW', 'STAR IS MOVE / STAR IS UP / . . star .'],
  DOWN: ['WW', 'STAR IS MOVE / STAR IS DOWN / star / .'],
  LEFT: ['WWW', 'STAR IS MOVE / STAR IS LEFT / . . star:down / .'],
  RIGHT: ['WWW', 'STAR IS MOVE / STAR IS RIGHT / star:down / .'],
  BONUS: ['RRR', `${YOU} / STAR IS BONUS / miau . star .`],
  END: ['RR', `${YOU} / DOOR IS END / miau . door`],
  DONE: ['R', `${YOU} / miau ROCK . IS DONE / . . rock`],
  LONELY: ['RRR', `${YOU} / LONELY MIAU IS BLUE / miau grass grass .`],
  IDLE: ['RWRW', `${YOU} / IDLE MIAU IS BLUE / miau`],
  ON: ['RRR', `${YOU} / MIAU ON ICE IS BLUE / miau . ice`],
  NEAR: ['RRR', `${YOU} / MIAU NEAR FIRE IS RED / miau . . . fire`],
  FACING: ['RRL', `${YOU} / MIAU FACING ICE IS BLUE / miau . . ice`],
  WITHOUT: ['RRR', `${YOU} / MIAU EAT KEY / MIAU WITHOUT KEY IS BLUE / miau . key`],
  AND: ['RR', 'MIAU AND ROCK IS YOU / miau . rock'],
  NOT: ['RR', 'ALL IS YOU / ROCK IS NOT YOU / miau / rock'],
};

/** A word that only changes looks is pushed into its sentence, and a palette's noun goes for a walk. */
export function exampleOf(name: string, vocabulary: Vocabulary = { palette: {} }): Example {
  const [moves, board] = wordOf(vocabulary, name)
    ? (EXAMPLES[name] ?? ['R', `${YOU} / miau ROCK . IS ${name} / . rock rock rock`])
    : ['RRL', `${name} IS YOU / ${name.toLowerCase()}`];
  return { rows: board.split(' / '), moves: moves.split('') as Move[] };
}

/** Null if the palette cannot draw it. */
export function startExample({ rows }: Example, pack: Vocabulary = { palette: {} }): Session | null {
  const vocabulary = { palette: { ...BUILT_IN_PALETTE, ...pack.palette }, words: pack.words };
  const width = Math.max(...rows.map((row) => row.split(' ').length));
  const { level } = parseBoard(
    rows.map((row) => row + ' .'.repeat(width - row.split(' ').length)),
    vocabulary,
  );
  if (!level) return null;
  const proof = { id: 'example', title: 'Example', hints: [], level };
  return new Session({ id: 'glossary', title: 'Glossary', ...vocabulary, proofs: [proof] }, proof);
}
