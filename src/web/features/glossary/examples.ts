import type { Move, WordName } from '../../../engine/index.ts';
import { parseBoard } from '../../../pack/board.ts';
import { parseMoves } from '../../../pack/moves.ts';
import { BUILT_IN_PALETTE } from '../../../pack/palette.ts';
import { BUILT_IN_PLACES, USUAL_PLACE } from '../../../pack/places/built-in.ts';
import type { Pack, Vocabulary } from '../../../pack/types.ts';
import { wordOf } from '../../../pack/vocabulary.ts';
import { Session } from '../../../play/session.ts';
import { ownWordScripts } from './own-word-scripts.ts';

export interface Example {
  /** Short rows are padded with empty cells. */
  readonly rows: readonly string[];
  readonly moves: readonly Move[];
  /** Whether it shows a word that every pack has. */
  readonly isOfLanguage: boolean;
}

const YOU = 'MIAU IS YOU';

/** The moves, and rows with slashes between them. */
type Script = readonly [moves: string, board: string];

/** The word is pushed into its sentence, so that things are seen without it and with it. */
function pushedIn(word: string): Script {
  return ['R', `${YOU} / miau ROCK . IS ${word} / . rock rock rock`];
}

/** The same, with turns to spare for a look that moves. */
function mood(word: string): Script {
  return ['RDR', `${YOU} / miau CAT . IS ${word} / . . . cat cat`];
}

function group(word: string): Script {
  return ['RR', `ROCK IS ${word} / ${word} IS YOU / rock . . .`];
}

/** The cat melts the only star, and the box goes out. */
function power(suffix: string): Script {
  return [
    'RRR',
    `${YOU} AND HOT / STAR IS POWER${suffix} AND MELT / POWERED${suffix} BOX IS YELLOW / miau . star . box`,
  ];
}

function locked(word: string, moves: string): Script {
  return [moves, `${YOU} AND ${word} / . / . . miau / .`];
}

function chance(word: string): Script {
  return ['RLRLRLRLRLRL', `${YOU} / ${word} BOX IS BLUE / miau . box box box`];
}

/** Letter tiles, as a board writes them. The first two stand for all letters and digits. */
const LETTER_EXAMPLES = {
  '[A]': ['RR', `${YOU} / [C] [A] [T] IS YOU / miau . cat`],
  '[3]': ['ULU', 'MIAU IS [3] [D] / . / miau'],
  '[SHARP]': ['RRR', `${YOU} / MIAU PLAY [F] [SHARP] / miau`],
  '[FLAT]': ['RRR', `${YOU} / MIAU PLAY [B] [FLAT] [4] / miau`],
} satisfies Record<string, Script>;

export const LETTERS: readonly string[] = Object.keys(LETTER_EXAMPLES);

const WORD_EXAMPLES: Readonly<Record<WordName, Script>> = {
  TEXT: ['R', `${YOU} / TEXT IS RED / miau ROCK . .`],
  ALL: ['RR', 'ALL IS YOU / miau . . . / rock'],
  EMPTY: ['RR', `${YOU} / EMPTY IS GRASS / miau`],
  GROUP: group('GROUP'),
  GROUP2: group('GROUP2'),
  GROUP3: group('GROUP3'),
  SELECT: ['RRURR', 'MIAU IS SELECT / . . line line line / miau line line'],
  LEVEL: ['R', `${YOU} / miau LEVEL . IS WIN`],
  IS: ['R', `${YOU} / miau ROCK . IS KEY / . . rock`],
  HAS: ['RR', 'BOX IS YOU AND WEAK / BOX HAS KEY / box . rock'],
  MAKE: ['RRR', `${YOU} / MIAU MAKE STAR / miau . . .`],
  EAT: ['RRR', `${YOU} / MIAU EAT GRASS / miau grass grass .`],
  WRITE: ['W', 'ROCK WRITE WIN / . rock'],
  FEAR: ['RRR', `${YOU} / CAT FEAR MIAU / miau . cat . .`],
  FOLLOW: ['RRUL', `${YOU} / CAT FOLLOW MIAU / . . cat:left / . miau`],
  MIMIC: ['RR', `${YOU} / ROCK MIMIC MIAU / miau . rock . .`],
  BECOME: ['W', 'ROCK IS ROCK / ROCK BECOME KEY / . rock'],
  PLAY: ['RRRR', `${YOU} / MIAU PLAY [C] / KEY ON MIAU PLAY [G] / miau . key`],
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
  YOU2: ["RRL'L'", `${YOU} / CAT IS YOU2 / miau / . . . cat`],
  '3D': ['UULUDLU', 'MIAU IS 3D / . / miau . . . miau:left'],
  AUTO: ['WWWWW', 'MIAU IS AUTO / CAT IS MOVE / miau . . . / cat'],
  CHILL: ['WWWWWW', 'MIAU IS CHILL . . / . / . . miau / .'],
  NUDGERIGHT: ['WWW', 'ROCK IS NUDGERIGHT / rock . . .'],
  NUDGEUP: ['WWW', 'ROCK IS NUDGEUP / . / . / . . . rock'],
  NUDGELEFT: ['WWW', 'ROCK IS NUDGELEFT / . . . rock'],
  NUDGEDOWN: ['WWW', 'ROCK IS NUDGEDOWN rock / . / . / .'],
  FALLRIGHT: ['W', 'ROCK IS FALLRIGHT / rock . . . .'],
  FALLUP: ['W', 'ROCK IS FALLUP / . / . / . . . rock'],
  FALLLEFT: ['W', 'ROCK IS FALLLEFT / . . . . rock'],
  TURN: ['WWWW', 'STAR IS AUTO AND TURN / . star / .'],
  DETURN: ['WWWW', 'STAR IS AUTO AND DETURN / . / . star'],
  REVERSE: ['RRL', `${YOU} AND REVERSE / CAT IS YOU / . . miau / . . cat`],
  BACK: ['RDRWWWWWW', `${YOU} / IDLE MIAU IS BACK / miau / . . . .`],
  STILL: ['RRR', `${YOU} / ROCK IS PUSH AND STILL / miau . rock`],
  LOCKEDRIGHT: locked('LOCKEDRIGHT', 'RLRUD'),
  LOCKEDUP: locked('LOCKEDUP', 'UDULR'),
  LOCKEDLEFT: locked('LOCKEDLEFT', 'LRLUD'),
  LOCKEDDOWN: locked('LOCKEDDOWN', 'DUDLR'),
  HOLD: ['RRRR', `${YOU} AND HOLD / miau . key`],
  BROKEN: ['RRRR', `${YOU} / WALL IS STOP AND BROKEN / miau . wall`],
  PHANTOM: ['RRRRR', `${YOU} AND PHANTOM / WALL IS STOP / miau . wall`],
  BOOM: ['W', 'BOX IS BOOM AND BOOM / . / tree tree box tree tree / tree tree tree tree tree'],
  REVERT: ['WWWW', 'ROCK IS KEY / KEY IS REVERT / . rock'],
  POWER: power(''),
  POWER2: power('2'),
  POWER3: power('3'),
  HIDE: pushedIn('HIDE'),
  BEST: pushedIn('BEST'),
  SAD: pushedIn('SAD'),
  WONDER: pushedIn('WONDER'),
  PARTY: mood('PARTY'),
  PET: mood('PET'),
  HAPPY: mood('HAPPY'),
  ANGRY: mood('ANGRY'),
  RED: pushedIn('RED'),
  ORANGE: pushedIn('ORANGE'),
  YELLOW: pushedIn('YELLOW'),
  LIME: pushedIn('LIME'),
  GREEN: pushedIn('GREEN'),
  CYAN: pushedIn('CYAN'),
  BLUE: pushedIn('BLUE'),
  PURPLE: pushedIn('PURPLE'),
  PINK: pushedIn('PINK'),
  WHITE: pushedIn('WHITE'),
  ROSY: pushedIn('ROSY'),
  GREY: pushedIn('GREY'),
  SILVER: pushedIn('SILVER'),
  BLACK: pushedIn('BLACK'),
  BROWN: pushedIn('BROWN'),
  OFTEN: chance('OFTEN'),
  SELDOM: chance('SELDOM'),
  POWERED: power(''),
  POWERED2: power('2'),
  POWERED3: power('3'),
  LONELY: ['RRR', `${YOU} / LONELY MIAU IS BLUE / miau grass grass .`],
  IDLE: ['RWRW', `${YOU} / IDLE MIAU IS BLUE / miau`],
  ON: ['RRR', `${YOU} / MIAU ON ICE IS BLUE / miau . ice`],
  NEAR: ['RRRR', `${YOU} / MIAU NEAR FIRE IS RED / miau / . . fire`],
  FACING: ['RRL', `${YOU} / MIAU FACING ICE IS BLUE / miau . . ice`],
  WITHOUT: ['RRR', `${YOU} / MIAU EAT KEY / MIAU WITHOUT KEY IS BLUE / miau . key`],
  NEXTTO: ['RRRR', `${YOU} / MIAU NEXTTO FIRE IS RED / miau / . . fire`],
  ABOVE: ['RRR', `${YOU} / MIAU ABOVE FIRE IS RED / miau / . . fire`],
  BELOW: ['RRR', `${YOU} / MIAU BELOW ICE IS BLUE / . . ice / miau`],
  BESIDELEFT: ['RRRR', `${YOU} / MIAU BESIDELEFT ICE IS BLUE / miau . ice`],
  BESIDERIGHT: ['RRRR', `${YOU} / MIAU BESIDERIGHT ICE IS BLUE / miau . ice`],
  SEEING: ['RRL', `${YOU} / MIAU SEEING FIRE IS RED / miau:left . . . fire`],
  FACEDBY: ['RRDU', `${YOU} / BOX FACEDBY MIAU IS RED / miau . . box / .`],
  FEELING: ['RRR', `${YOU} / MIAU ON FIRE IS HOT / MIAU FEELING HOT IS RED / miau . fire`],
  AND: ['RR', 'MIAU AND ROCK IS YOU / miau . rock'],
  NOT: ['RR', 'ALL IS YOU / ROCK IS NOT YOU / miau / rock'],
};

const EXAMPLES: Partial<Record<string, Script>> = { ...WORD_EXAMPLES, ...LETTER_EXAMPLES };

function exampleFrom([moves, board]: Script, isOfLanguage = false): Example {
  return { rows: board.split(' / '), moves: parseMoves(moves), isOfLanguage };
}

/** How many different things a word's sentence is seen to do. */
function liveliness(example: Example, name: string, vocabulary: Vocabulary): number {
  const session = startExample(example, vocabulary);
  const deeds = example.moves
    .flatMap((move) => session?.step(move) ?? [])
    .filter(({ rule }) => rule?.split(' ').includes(name))
    .map((event) => ('cause' in event ? `${event.kind} ${event.cause}` : event.kind));
  return new Set(deeds).size;
}

/** A pack's own word gets the board on which it does most, or else is pushed into its sentence. */
function ownExample(name: string, vocabulary: Vocabulary): Example {
  const tried = ownWordScripts(name, vocabulary).map((script) => {
    const example = exampleFrom(script);
    return { example, score: liveliness(example, name, vocabulary) };
  });
  const best = tried.reduce((most, next) => (next.score > most.score ? next : most));
  return best.score > 0 ? best.example : exampleFrom(pushedIn(name));
}

/** A palette's noun goes for a walk. */
export function exampleOf(name: string, vocabulary: Vocabulary = { palette: {} }): Example {
  if (vocabulary.words?.[name]) return ownExample(name, vocabulary);
  const isNoun = !wordOf(vocabulary, name) && !LETTERS.includes(name);
  return isNoun
    ? exampleFrom(['RRL', `${name} IS YOU / ${name.toLowerCase()}`])
    : exampleFrom(EXAMPLES[name]!, true);
}

/** Only its pictures of the built-in nouns, since its other nouns could hide a word that an example needs. */
function builtInsOf({ palette }: Vocabulary): Vocabulary {
  return {
    palette: Object.fromEntries(Object.entries(palette).filter(([noun]) => noun in BUILT_IN_PALETTE)),
  };
}

/** A dozen examples show at once, and in them only the word's doing should move. */
const LIFELESS: Pack['places'] = { [USUAL_PLACE]: { ...BUILT_IN_PLACES[USUAL_PLACE], life: 'none' } };

/** Null if the palette cannot draw it. */
export function startExample(
  { rows, isOfLanguage }: Example,
  pack: Vocabulary = { palette: {} },
): Session | null {
  const { palette, words } = isOfLanguage ? builtInsOf(pack) : pack;
  const labels = Object.fromEntries(
    Object.entries(pack.labels ?? {}).filter(([name]) => name in palette || !(name in pack.palette)),
  );
  const vocabulary = { palette: { ...BUILT_IN_PALETTE, ...palette }, words, labels, lang: pack.lang };
  const width = Math.max(...rows.map((row) => row.split(' ').length));
  const { level } = parseBoard(
    rows.map((row) => row + ' .'.repeat(width - row.split(' ').length)),
    vocabulary,
  );
  if (!level) return null;
  const proof = { id: 'example', title: 'Example', hints: [], level };
  return new Session(
    { id: 'glossary', title: 'Glossary', ...vocabulary, places: LIFELESS, proofs: [proof] },
    proof,
  );
}
