import type { Vocabulary } from '../../../pack/types.ts';
import { definitionsOf, namedBy } from '../../../pack/words-in-use.ts';

const BEARERS = ['ROCK', 'BOX', 'STAR', 'KEY'];
/** As many as a row has room for. */
const MOST_PROPS = 2;

/** Moves and boards that might show one of a pack's own words at work, among the nouns that its rules name. */
export function ownWordScripts(
  name: string,
  { palette, words }: Vocabulary,
): [moves: string, board: string][] {
  const named = new Set(Object.values(definitionsOf([name], words)).flatMap(namedBy));
  const bearer = BEARERS.find((noun) => !named.has(noun)) ?? BEARERS[0];
  const [first = '.', second = '.'] = [...named]
    .filter((noun) => Object.hasOwn(palette, noun) && noun !== 'MIAU' && noun !== 'LEVEL')
    .slice(0, MOST_PROPS)
    .map((noun) => noun.toLowerCase());
  const [object, rules] = [bearer.toLowerCase(), `MIAU IS YOU / ${bearer} IS ${name}`];
  return [
    ['RRR', `${rules} / miau ${object} . . ${first} / . . . ${second}`],
    ['RRR', `${rules} / miau . ${object} . . / ${second} . . . ${first}`],
    ['WWW', `${rules} / ${first} . ${second} . ${object} / miau`],
    ['RRRR', `MIAU IS YOU AND ${name} / miau . ${first} ${second} ${object} / .`],
  ];
}
