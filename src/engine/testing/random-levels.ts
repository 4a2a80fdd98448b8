import fc from 'fast-check';
import { WORDS } from '../index.ts';

const NOUNS = ['MIAU', 'ROCK', 'KEY', 'BOX'];
const OWN_WORDS = {
  WAXY: { meaning: 'Slides.', color: '#ffffff', rules: ['THIS IS PUSH', 'THIS NEAR KEY IS MELT AND SLY'] },
  SLY: { meaning: 'Roams.', color: '#ffffff', rules: ['OFTEN THIS IS AUTO', 'THIS FEAR THIS'] },
};
const named = (wordClass) => WORDS.filter((word) => word.class === wordClass).map((word) => word.name);
const oneOf = (items) => fc.constantFrom(...items);
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const rarely = (words) => weighted([5, fc.constant([])], [1, words]);
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((lists) => lists.flat());

const anyHeading = oneOf(['right', 'down', 'left', 'up']);
const tileOf = (text) =>
  text.startsWith('[') ? { name: text.slice(1, -1), type: 'letter' } : { name: text, type: 'word' };
const tilesOf = (lines) =>
  lines.flatMap((line, y) => line.map((text, x) => ({ ...tileOf(text), x, y, heading: 'right' })));

const not = rarely(fc.constant(['NOT']));
const noun = weighted([5, oneOf(NOUNS)], [1, oneOf(named('noun'))]);
const property = weighted(
  [6, oneOf(WORDS.filter((word) => word.class === 'property' && !word.look).map((word) => word.name))],
  [3, oneOf(['PUSH', 'STOP', 'MOVE', 'YOU', 'WIN'])],
  [1, oneOf([...named('property'), ...Object.keys(OWN_WORDS)])],
);

function argumentOf({ takes }) {
  if (takes === 'notes') return oneOf([['[A]'], ['[C]', '[SHARP]'], ['[E]', '[4]']]);
  return joined(not, takes === 'properties' ? property : noun);
}

const withArgument = (wordClass) =>
  fc.oneof(
    ...WORDS.filter((word) => word.class === wordClass).map((word) => joined(word.name, argumentOf(word))),
  );
const predicate = weighted([6, joined('IS', not, property)], [2, withArgument('verb')]);
const sentence = joined(
  rarely(joined(not, oneOf(named('prefix')))),
  not,
  noun,
  rarely(joined(not, withArgument('infix'))),
  predicate,
  rarely(joined('AND', property)),
);

/** Sentences that put one word in force, beside some that give it things to act on. */
function sentencesWith(name) {
  const word = WORDS.find((each) => each.name === name) ?? { class: 'property' };
  const subject = weighted([4, oneOf(NOUNS)], [1, oneOf(['ALL', 'EMPTY', 'LEVEL', 'TEXT'])]);
  const effect = joined('IS', oneOf(['YOU', 'WIN', 'PUSH', 'STOP', 'MOVE', 'DEFEAT', ...NOUNS]));
  const own = {
    noun: joined(name, effect),
    verb: joined(subject, name, argumentOf(word)),
    property: joined(rarely(oneOf(['IDLE', 'LONELY'])), subject, 'IS', name),
    prefix: joined(not, name, subject, effect),
    infix: joined(subject, not, name, argumentOf(word), effect),
    glue: sentence,
  }[word.class];
  const partner = word.isGroup ? name : name.replace('POWERED', 'POWER');
  const company =
    partner === name && !word.isGroup
      ? joined(oneOf(NOUNS), effect)
      : joined(oneOf(NOUNS), rarely(joined('ON', oneOf(NOUNS))), 'IS', partner);
  return fc.tuple(own, company, joined(oneOf(NOUNS), effect));
}

/** Every word that changes play, and a pack's own. */
export const WORDS_IN_PLAY = [
  ...WORDS.filter((word) => !word.look && word.class !== 'glue').map((word) => word.name),
  'WAXY',
];

const loosePiece = weighted(
  [10, oneOf(NOUNS).map((name) => ({ name, type: 'object' }))],
  [
    3,
    oneOf([...NOUNS, 'IS', 'IS', ...WORDS.map((word) => word.name)]).map((name) => ({ name, type: 'word' })),
  ],
  [1, oneOf(['I', 'S', 'ON', 'N', 'O', 'T']).map((name) => ({ name, type: 'letter' }))],
);

/**
 * Boards with the whole vocabulary: MIAU IS YOU and random sentences, a row each, above `rows` rows in
 * which pieces lie scattered and stacked. `word` is one that must be in force.
 */
export function randomLevels({ sentences = 6, rows = 4, pieces = 18, columns = 6, word } = {}) {
  const scattered = fc.record({
    piece: loosePiece,
    x: fc.nat(columns - 1),
    row: fc.nat(rows),
    heading: anyHeading,
  });
  return fc
    .tuple(
      fc.array(sentence, { minLength: word ? 0 : 1, maxLength: sentences, size: 'max' }),
      word ? sentencesWith(word) : fc.constant([]),
      fc.array(scattered, { maxLength: pieces, size: 'max' }),
    )
    .map(([written, wanted, loose]) => {
      const lines = [['MIAU', 'IS', 'YOU'], ...wanted, ...written];
      const height = lines.length + rows;
      return {
        width: Math.max(columns, ...lines.map((line) => line.length)),
        height,
        nouns: NOUNS,
        words: OWN_WORDS,
        pieces: [
          ...tilesOf(lines),
          { name: 'MIAU', type: 'object', x: 1, y: height - 1, heading: 'right' },
          ...loose.map(({ piece, x, row, heading }) => ({ ...piece, x, y: height - 1 - row, heading })),
        ],
      };
    });
}

const way = weighted(
  [4, fc.constant({ name: 'LINE' })],
  [
    3,
    fc.record({
      name: oneOf(['LINE', ...NOUNS]),
      path: fc.record({ state: oneOf(['open', 'open', 'shut', 'hidden']) }),
    }),
  ],
  [
    4,
    fc.record({
      name: oneOf(['LEVEL', ...NOUNS]),
      icon: fc.record({ to: oneOf(['a', 'b']), state: oneOf(['open', 'open', 'won', 'closed', 'hidden']) }),
    }),
  ],
  [1, fc.constant({ name: 'CURSOR' })],
);
const neighbours = fc.array(
  oneOf(NOUNS).map((name) => ({ name, type: 'object' })),
  { maxLength: 2 },
);

/** Those boards as maps: a noun is SELECT, icons and paths lie among the pieces, and the level has surroundings. */
export function randomMaps(options = {}) {
  const { rows = 4, columns = 6 } = options;
  return fc
    .tuple(
      randomLevels(options),
      oneOf(['MIAU', ...NOUNS]),
      fc.array(fc.tuple(way, fc.nat(columns - 1), fc.nat(rows - 1), anyHeading), {
        minLength: (rows * columns) / 2,
        maxLength: rows * columns,
      }),
      fc.record({ heading: anyHeading, cells: fc.array(neighbours, { minLength: 9, maxLength: 9 }) }),
    )
    .map(([level, cursor, ways, surroundings]) => ({
      ...level,
      height: level.height + 1,
      nouns: [...NOUNS, 'LINE', 'CURSOR'],
      surroundings,
      pieces: [
        ...tilesOf([[cursor, 'IS', 'SELECT']]),
        ...ways.map(([piece, x, row, heading]) => ({
          ...piece,
          type: 'object',
          x,
          y: level.height - row,
          heading,
        })),
        ...level.pieces.map((piece) => ({ ...piece, y: piece.y + 1 })),
      ],
    }));
}

/** Tight boards on which crowds walk, push, queue and turn round. */
export const crowdedLevels = fc
  .tuple(
    fc.array(
      fc.tuple(
        oneOf([...NOUNS, 'EMPTY']),
        oneOf([
          'MOVE',
          'MOVE',
          'YOU',
          'STOP',
          'PUSH',
          'PUSH',
          'PULL',
          'SWAP',
          'WEAK',
          'SHIFT',
          'AUTO',
          'CHILL',
          'REVERSE',
          'STILL',
          'LOCKEDUP',
          'PHANTOM',
          'NUDGELEFT',
        ]),
      ),
      { maxLength: 3 },
    ),
    fc.array(fc.tuple(oneOf(NOUNS), fc.nat(4), fc.nat(3), anyHeading), {
      minLength: 10,
      maxLength: 60,
      size: 'max',
    }),
  )
  .map(([extra, objects]) => {
    const lines = [['MIAU', 'MOVE'], ['ROCK', 'PUSH'], ['BOX', 'STOP'], ...extra];
    const pieces = objects.map(([name, x, y, heading]) => ({
      name,
      type: 'object',
      x,
      y: y + lines.length,
      heading,
    }));
    const words = tilesOf(lines.map(([subject, property]) => [subject, 'IS', property]));
    return { width: 5, height: lines.length + 4, nouns: NOUNS, pieces: [...words, ...pieces] };
  });

export const randomMoves = fc.array(
  weighted([5, oneOf(['U', 'D', 'L', 'R', 'W'])], [1, oneOf(["U'", "R'", "D+L'"])]),
  { maxLength: 20, size: 'max' },
);
