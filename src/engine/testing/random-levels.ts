import fc from 'fast-check';
import { WORDS } from '../index.ts';

const NOUNS = ['MIAU', 'ROCK', 'KEY', 'BOX'];
const named = (wordClass) => WORDS.filter((word) => word.class === wordClass).map((word) => word.name);
const oneOf = (items) => fc.constantFrom(...items);
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const rarely = (words) => weighted([5, fc.constant([])], [1, words]);
const joined = (...parts) => fc.tuple(...parts).map((lists) => lists.flat());

const anyHeading = oneOf(['right', 'down', 'left', 'up']);
const tilesOf = (lines) =>
  lines.flatMap((line, y) => line.map((name, x) => ({ name, type: 'word', x, y, heading: 'right' })));

const not = rarely(fc.constant(['NOT']));
const noun = weighted([5, oneOf(NOUNS)], [1, oneOf(named('noun'))]);
const property = weighted(
  [3, oneOf(WORDS.filter((word) => word.class === 'property' && !word.look).map((word) => word.name))],
  [2, oneOf(['PUSH', 'STOP', 'MOVE', 'YOU', 'WIN'])],
  [1, oneOf(named('property'))],
);
const predicate = weighted(
  [6, joined(fc.constant('IS'), not, property)],
  [2, joined(oneOf(named('verb')), not, noun)],
);
const sentence = joined(
  rarely(joined(not, oneOf(named('prefix')))),
  not,
  noun,
  rarely(joined(not, oneOf(named('infix')), not, noun)),
  predicate,
  rarely(joined(fc.constant('AND'), property)),
);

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
 * which pieces lie scattered and stacked.
 */
export function randomLevels({ sentences = 6, rows = 4, pieces = 18, columns = 6 } = {}) {
  const scattered = fc.record({
    piece: loosePiece,
    x: fc.nat(columns - 1),
    row: fc.nat(rows),
    heading: anyHeading,
  });
  return fc
    .tuple(
      fc.array(sentence, { minLength: 1, maxLength: sentences, size: 'max' }),
      fc.array(scattered, { maxLength: pieces, size: 'max' }),
    )
    .map(([written, loose]) => {
      const lines = [['MIAU', 'IS', 'YOU'], ...written];
      const height = lines.length + rows;
      return {
        width: Math.max(columns, ...lines.map((line) => line.length)),
        height,
        nouns: NOUNS,
        pieces: [
          ...tilesOf(lines),
          { name: 'MIAU', type: 'object', x: 1, y: height - 1, heading: 'right' },
          ...loose.map(({ piece, x, row, heading }) => ({ ...piece, x, y: height - 1 - row, heading })),
        ],
      };
    });
}

/** Tight boards on which crowds walk, push, queue and turn round. */
export const crowdedLevels = fc
  .tuple(
    fc.array(
      fc.tuple(
        oneOf([...NOUNS, 'EMPTY']),
        oneOf(['MOVE', 'MOVE', 'YOU', 'STOP', 'PUSH', 'PUSH', 'PULL', 'SWAP', 'WEAK', 'SHIFT']),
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

export const randomMoves = fc.array(oneOf(['U', 'D', 'L', 'R', 'W']), { maxLength: 20, size: 'max' });
