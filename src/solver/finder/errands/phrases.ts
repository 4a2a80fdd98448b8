import { FIRST_ORDINARY_NOUN, NAMES, type Name, type ThingView } from '../../../engine/search/index.ts';
import type { Agenda } from '../agenda.ts';
import { mix } from '../dice.ts';
import type { Survey } from '../survey.ts';
import type { Sort } from '../weights.ts';
import { build, freePlacing, placingsAround, type Phrase, type Placing } from './building.ts';
import { purposeOf } from './purposes.ts';
import { termsOf, type Term } from './terms.ts';

const { AND, IS, NOT } = NAMES;
/** Of a pattern with more phrases than this, a sample is taken. */
const MOST_SENTENCES = 360;
const MOST_OTHERS = 90;
/** How often a phrase that could be formed around one of its words is formed elsewhere, and what that is taken to cost. */
const FREE_CHANCE = 0.25;
const FREE_COST = 60;

/** Which words may stay where they are. An extension must keep to the sentence that it extends. */
type Anchor = 'any' | 'first' | 'last';

function sortOf({ board }: Survey, first: Name, verb: Name, last: Name): Sort | null {
  const { does, look } = last.info ?? {};
  if (last.class !== 'noun' && verb.info?.takes === 'nouns') return null;
  if (look || (first === last && verb === IS)) return 'idle';
  if (first.noun >= FIRST_ORDINARY_NOUN && !board.oldest[first.noun]) return 'absent';
  if (verb !== IS) return 'verb';
  if (!does) return 'change';
  return does.wins === 'never' ? (does.control ? 'control' : 'property') : 'goal';
}

/** Cheaper placings are likelier. */
function choose(
  survey: Survey,
  phrase: Phrase,
  placings: readonly Placing[],
  isLoose: boolean,
): Placing | null {
  const { dice } = survey;
  let chosen =
    isLoose && (placings.length === 0 || dice.chance(FREE_CHANCE)) ? freePlacing(survey, phrase) : null;
  let least = chosen ? 0 : Infinity;
  for (const placing of placings) {
    const felt = (placing.cost + 8) * (0.1 + dice.share());
    if (felt < least) [chosen, least] = [placing, felt];
  }
  return chosen;
}

function propose(survey: Survey, agenda: Agenda, terms: readonly Term[], anchor: Anchor, sort: Sort): void {
  const phrase: ThingView[] = [];
  let [names, looseCount] = [0, 0];
  for (const { name, things } of terms) {
    names = mix(names, name.id);
    for (const thing of things) {
      if (phrase.includes(thing)) return;
      phrase.push(thing);
      if (survey.routesOf(thing)) looseCount++;
    }
  }
  if (looseCount === 0) return;
  const end = phrase.length - 1;
  const placings = placingsAround(survey, phrase, anchor === 'last' ? end : 0, anchor === 'first' ? 0 : end);
  const isLoose = anchor === 'any' && looseCount === phrase.length;
  if (placings.length === 0 && !isLoose) return;
  const moves = placings.reduce((least, { cost }) => Math.min(least, cost), FREE_COST);
  agenda.propose(purposeOf('phrase', names), sort, moves, (look) => {
    const placing = choose(survey, phrase, placings, isLoose);
    if (placing) build(survey, phrase, placing, look);
  });
}

/** Calls `use` with one term from each part, in every way or in so many random ones. The list is reused. */
function eachOf(
  { dice }: Survey,
  parts: readonly (readonly Term[])[],
  most: number,
  use: (terms: readonly Term[]) => void,
): void {
  const count = parts.reduce((product, part) => product * part.length, 1);
  const terms: Term[] = [];
  for (let pick = 0; pick < Math.min(count, most); pick++) {
    let rest = count > most ? dice.below(count) : pick;
    for (let index = 0; index < parts.length; index++) {
      terms[index] = parts[index][rest % parts[index].length];
      rest = Math.floor(rest / parts[index].length);
    }
    use(terms);
  }
}

/** Forming each phrase that the words in reach allow, such as ROCK IS WIN, or AND OPEN after a sentence. */
export function proposePhrases(survey: Survey, agenda: Agenda): void {
  const all = termsOf(survey);
  const ofClass = (...classes: Name['class'][]): Term[] =>
    all.filter(({ name }) => classes.includes(name.class));
  const named = (wanted: Name): Term[] => all.filter(({ name }) => name === wanted);
  const atWork = (terms: readonly Term[]): Term[] =>
    terms.filter(({ things }) => things.every((thing) => survey.inSentences.has(thing)));
  const [nouns, targets, verbs, infixes] = [
    ofClass('noun'),
    ofClass('noun', 'property'),
    ofClass('verb'),
    ofClass('infix'),
  ];
  const [ands, nots] = [named(AND), named(NOT)];
  const prefixes = [...nots, ...ofClass('prefix')];

  eachOf(survey, [nouns, verbs, targets], MOST_SENTENCES, (terms) => {
    const sort = sortOf(survey, terms[0].name, terms[1].name, terms[2].name);
    if (sort) propose(survey, agenda, terms, 'any', sort);
  });
  const patterns: [Anchor, ...Term[][]][] = [
    ['first', atWork(targets), ands, targets],
    ['last', nouns, [...ands, ...infixes], atWork(nouns)],
    ['last', prefixes, atWork(nouns)],
    ['last', nouns, nots, atWork(infixes)],
    ['any', nouns, verbs, nots, targets],
    ['any', prefixes, nouns, verbs, targets],
    ['any', nouns, infixes, nouns, verbs, targets],
  ];
  for (const [anchor, ...parts] of patterns)
    eachOf(survey, parts, MOST_OTHERS, (terms) =>
      propose(survey, agenda, terms, anchor, anchor === 'any' ? 'long' : 'extension'),
    );
}
