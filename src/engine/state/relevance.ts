import { FIRST_ORDINARY_NOUN, NAMES, TEXT_NOUN } from '../names.ts';
import type { Lexicon } from '../sentences/lexicon.ts';
import { implies, NO_TRAIT, PLAY_WORDS, TRAITS, type Trait } from '../words/traits.ts';
import type { Rulebook } from '../sentences/rulebook.ts';
import type { WordInfo } from '../words/record.ts';
import { freshStamp } from './thing.ts';

const OWN_HEADING = 1;
const OWN_AGE = 2;
const PASSES_ON_HEADING = 4;
const ANY_HEADING = 8;
const ANY_AGE = 16;
const IDS = 32;
const NEXT_ID = 64;
const PAST = 128;

function dependenciesOf({ name, reads, does }: WordInfo): number {
  if (!reads) return 0;
  return (
    { none: 0, own: OWN_HEADING, any: ANY_HEADING }[reads.headings] |
    { none: 0, own: OWN_AGE, any: ANY_AGE }[reads.age] |
    (does && does.makes !== 'nothing' ? PASSES_ON_HEADING : 0) |
    (reads.history ? IDS : 0) |
    // A condition draws for each ID, where other words draw from one stream.
    (reads.chance && !does ? IDS | NEXT_ID : 0) |
    (name === NAMES.BACK.text ? PAST : 0)
  );
}

/** Things are visited rule by rule, and rules are ordered by the ages of their words. */
function rulesCompete({ facts }: Rulebook): boolean {
  const orders = new Map<Trait, number>();
  return facts.flat().some(({ trait, order }) => {
    if (trait === NO_TRAIT || PLAY_WORDS[trait].reads.age === 'none') return false;
    const list = implies(trait, TRAITS.CHANGES) ? TRAITS.CHANGES : trait;
    if (!orders.has(list)) orders.set(list, order);
    return orders.get(list) !== order;
  });
}

/**
 * Whose heading and age can affect play, going by the words met so far. The rest are left out of a position's
 * key. If a whole search ends without `version` changing, leaving them out lost nothing: two positions with
 * one key meet the same rules, and so play alike.
 */
export class Relevance {
  /** Both are by noun. */
  readonly heading: Uint8Array;
  readonly age: Uint8Array;
  /** Whether the IDs of things matter, whether the next ID does, and whether earlier turns do. */
  ids = false;
  nextId = false;
  past = false;
  version = 0;

  private readonly dependencies: Uint8Array;
  private readonly stamp = freshStamp();

  constructor({ nouns }: Lexicon) {
    this.heading = new Uint8Array(nouns.length);
    this.age = new Uint8Array(nouns.length);
    this.dependencies = new Uint8Array(nouns.length);
  }

  /** As if each of a level's words had been said of every noun that a sentence could mean. */
  static foreseen(lexicon: Lexicon): Relevance {
    const { written, nouns, canMeanTiles } = lexicon;
    const words = [...written].flatMap(({ info }) => info ?? []);
    const all = words.reduce((sum, word) => sum | dependenciesOf(word), 0);
    const namesAny =
      canMeanTiles ||
      written.has(NAMES.ALL) ||
      written.has(NAMES.NOT) ||
      words.some(({ does }) => does?.tiles === 'makes');
    const relevance = new Relevance(lexicon);
    for (const name of nouns) {
      const mayBeMeant =
        name.noun === TEXT_NOUN
          ? canMeanTiles
          : written.has(name) || (namesAny && name.noun >= FIRST_ORDINARY_NOUN);
      if (mayBeMeant) relevance.dependencies[name.noun] = all;
    }
    relevance.dependencies[TEXT_NOUN] |= all & (OWN_AGE | IDS | NEXT_ID | PAST);
    relevance.derive();
    return relevance;
  }

  meet(rules: Rulebook): void {
    if (rules.markedIn === this.stamp) return;
    rules.markedIn = this.stamp;
    for (let noun = 0; noun < this.dependencies.length; noun++) {
      if (rules.facts[noun].length === 0) continue;
      for (const word of rules.wordsOf(noun)) this.dependencies[noun] |= dependenciesOf(word);
    }
    if (rulesCompete(rules)) this.dependencies[TEXT_NOUN] |= ANY_AGE;
    this.derive();
  }

  private derive(): void {
    const all = this.dependencies.reduce((sum, each) => sum | each, 0);
    const [ids, nextId, past] = [IDS, NEXT_ID, PAST].map((dependency) => (all & dependency) !== 0);
    if (ids !== this.ids || nextId !== this.nextId || past !== this.past) this.version++;
    Object.assign(this, { ids, nextId, past });
    const headingMatters = (all & OWN_HEADING) === 0 ? OWN_HEADING : OWN_HEADING | PASSES_ON_HEADING;
    this.dependencies.forEach((own, noun) => {
      const heading = Number(((all & ANY_HEADING) | (own & headingMatters)) !== 0);
      const age = Number(((all & (ANY_AGE | IDS)) | (own & OWN_AGE)) !== 0);
      if (heading !== this.heading[noun] || age !== this.age[noun]) this.version++;
      this.heading[noun] = heading;
      this.age[noun] = age;
    });
  }
}
