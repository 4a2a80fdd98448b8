import { NO_HEADING } from '../headings.ts';
import { EMPTY_NOUN, LEVEL_NOUN, NAMES, type Lexicon, type Name } from '../names.ts';
import { scramble } from '../scramble.ts';
import type { WordInfo } from '../words/record.ts';
import { IMPLIED, LANES, NO_TRAIT, PLAY_WORDS, TRAIT_COUNT, TRAITS, type Trait } from '../words/traits.ts';
import { Filing, isCertain, isMembership, type Fact, type KnownRule } from './filing.ts';
import type { Statement } from './grammar.ts';

const { GROUP, IDLE, IS } = NAMES;
const NO_NOUNS: readonly (readonly number[])[] = Array(TRAIT_COUNT).fill([]);
const NONE_DOUBTED: readonly boolean[] = Array(TRAIT_COUNT).fill(false);

function hasCondition({ conditions }: Statement, fits: (word: WordInfo) => boolean): boolean {
  return conditions.some(({ name }) => fits(name.info!));
}

function mentionsGroup({ conditions }: Statement): boolean {
  return conditions.some(({ nouns }) => nouns.some(({ name }) => name === GROUP));
}

function looksFar({ reach }: WordInfo): boolean {
  return reach === 'line' || reach === 'anywhere';
}

/** What one reading of the board means, arranged by noun for the questions that a turn asks. */
export class Rulebook {
  readonly rules: readonly KnownRule[];
  /** The ordinary names seen so far, in the lexicon's order. */
  readonly cast: readonly Name[];
  /** By noun. */
  readonly facts: readonly (readonly Fact[])[];
  /** A set of traits for each noun: those that hold or may hold, and the properties that hold whatever the conditions. */
  readonly possible: Int32Array;
  readonly certain: Int32Array;
  readonly hasConditions: boolean;
  /** Whether a condition depends on the way that something heads. */
  readonly readsHeadings: boolean;
  /** Whether any rule changes what vacant cells do, and what the level does. */
  readonly concernsEmpty: boolean;
  readonly concernsLevel: boolean;
  /** Whether being in the group depends only on a thing's own cell and the eight around it. */
  readonly isGroupLocal: boolean;
  readonly isParadox: boolean;
  /** Whether a turn may skip questions. Not when merely asking could start an infinite loop. */
  readonly maySkip: boolean;
  /** Whether waiting changes how things look, and so counts as a turn. */
  readonly showsIdle: boolean;
  /** The heading that an unconditional rule gives to vacant cells. */
  readonly emptyHeading: number;
  /** Whether the board must be read again even if no word moved. */
  restless: boolean;
  /** The phases that these rules need, which the first turn under them works out. */
  schedule: unknown = null;
  /** Scratch, for a search to take note of it once. */
  markedIn = 0;

  private readonly filing: Filing;
  private readonly nounsByTrait = NO_NOUNS.slice();
  /** By trait: whether some noun has it only under conditions. */
  private readonly doubted = NONE_DOUBTED.slice();

  constructor(lexicon: Lexicon, rules: readonly KnownRule[], cast: readonly Name[], optimised: boolean) {
    this.rules = rules;
    this.cast = cast;
    this.filing = new Filing(lexicon, rules, cast);
    this.facts = this.filing.facts;
    const size = lexicon.nouns.length * LANES;
    const sets = new Int32Array(2 * size);
    this.possible = sets.subarray(0, size);
    this.certain = sets.subarray(size);
    this.facts.forEach((facts, noun) => this.noteTraits(facts, noun));

    const memberships = rules.filter(isMembership);
    const vacantFacts = this.facts[EMPTY_NOUN];
    this.isParadox = this.filing.isParadox();
    this.maySkip = optimised && !memberships.some(mentionsGroup);
    this.isGroupLocal = !memberships.some((rule) => mentionsGroup(rule) || hasCondition(rule, looksFar));
    this.hasConditions = rules.some((rule) => rule.conditions.length > 0);
    this.readsHeadings = rules.some((rule) => hasCondition(rule, ({ reads }) => reads?.headings !== 'none'));
    this.concernsEmpty = vacantFacts.some(({ trait }) => trait !== NO_TRAIT);
    // LEVEL IS STOP concerns only level objects.
    this.concernsLevel = this.facts[LEVEL_NOUN].some(
      ({ trait }) => trait !== NO_TRAIT && trait !== TRAITS.STOP,
    );
    this.restless = this.isParadox || this.doubts(TRAITS.WORD);
    this.showsIdle = rules.some(
      (rule) => rule.target.name.info?.look && hasCondition(rule, (word) => word === IDLE.info),
    );
    this.emptyHeading =
      vacantFacts.find(({ target }) => target.heading !== NO_HEADING && isCertain(vacantFacts, target))
        ?.target.heading ?? NO_HEADING;
  }

  /** Whether a rule may give the noun this trait, conditions aside. */
  may(noun: number, trait: Trait): boolean {
    return (this.possible[noun * LANES + (trait >> 5)] & (1 << trait)) !== 0;
  }

  /** Whether the noun has this property whatever the conditions. */
  must(noun: number, trait: Trait): boolean {
    return (this.certain[noun * LANES + (trait >> 5)] & (1 << trait)) !== 0;
  }

  /** The nouns that may have this trait. */
  nounsWith(trait: Trait): readonly number[] {
    return this.nounsByTrait[trait];
  }

  gives(trait: Trait): boolean {
    return this.nounsByTrait[trait].length > 0;
  }

  /** Whether conditions may decide who has this property. */
  doubts(trait: Trait): boolean {
    return !this.maySkip || this.doubted[trait];
  }

  /** The words that may act for a noun, and the conditions that they depend on. */
  wordsOf(noun: number): WordInfo[] {
    const words = new Set<WordInfo>();
    for (const { trait, conditions } of this.facts[noun]) {
      if (trait !== NO_TRAIT) words.add(PLAY_WORDS[trait]);
      for (const { name } of conditions) if (name !== GROUP) words.add(name.info!);
    }
    return [...words];
  }

  /** A hash of the traits that a noun may have. */
  signatureOf(noun: number): number {
    let hash = 0;
    for (let lane = 0; lane < LANES; lane++) hash = scramble(hash + this.possible[noun * LANES + lane]);
    return hash;
  }

  cancelledRules(): Set<number> {
    return this.filing.cancelledRules();
  }

  private noteTraits(facts: readonly Fact[], noun: number): void {
    for (const { trait: word, verb, target } of facts) {
      if (word === NO_TRAIT || this.may(noun, word)) continue;
      const isProperty = verb === IS && word === target.trait;
      const holds = isProperty && isCertain(facts, target);
      for (const trait of IMPLIED[word]) {
        if (!this.may(noun, trait)) this.nounsByTrait[trait] = [...this.nounsByTrait[trait], noun];
        const lane = noun * LANES + (trait >> 5);
        this.possible[lane] |= 1 << trait;
        if (holds) this.certain[lane] |= 1 << trait;
        else if (isProperty) this.doubted[trait] = true;
      }
    }
  }
}
