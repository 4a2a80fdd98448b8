import { NO_HEADING } from '../headings.ts';
import { EMPTY_NOUN, LEVEL_NOUN, NAMES, type Name } from '../names.ts';
import { scramble } from '../scramble.ts';
import type { WordInfo } from '../words/record.ts';
import { IMPLIED, LANES, NO_TRAIT, PLAY_WORDS, TRAIT_COUNT, TRAITS, type Trait } from '../words/traits.ts';
import { clausesOf, isMembership, type KnownRule } from './clauses.ts';
import { Filing, isCertain, type Fact } from './filing.ts';
import type { Lexicon } from './lexicon.ts';
import { rollOf, type Roll } from './roll.ts';

const { BROKEN, HOLD, IDLE, IS } = NAMES;
const NO_NOUNS: readonly (readonly number[])[] = Array(TRAIT_COUNT).fill([]);
const NO_ROLLS: readonly (Roll | null)[] = Array(TRAIT_COUNT).fill(null);
const NONE_DOUBTED: readonly boolean[] = Array(TRAIT_COUNT).fill(false);

function conditionsOf(facts: readonly Fact[]): WordInfo[] {
  return facts.flatMap(({ conditions }) =>
    conditions.flatMap(({ name: { info } }) => (info?.reach ? info : [])),
  );
}

function mentionsGroup({ conditions }: Pick<Fact, 'conditions'>): boolean {
  return conditions.some(({ nouns }) => nouns.some(({ name }) => name.isGroup));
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
  readonly drawsLots: boolean;
  /** Whether anything may be kept from a step, or take one in an unusual way. */
  readonly altersSteps: boolean;
  /** Whether being in a group depends only on a thing's own cell and the eight around it. */
  readonly areGroupsLocal: boolean;
  /** Whether it depends on what things are, which can change with nothing moving. */
  readonly groupsAskRules: boolean;
  readonly isParadox: boolean;
  /** Whether merely asking could start an infinite loop, since groups depend on groups. */
  readonly mayLoop: boolean;
  /** Whether a turn may skip questions. */
  readonly maySkip: boolean;
  /** Whether it may skip conditions too. Asking one that asks the rules can settle POWERED or start a loop. */
  readonly mayLeaveUnasked: boolean;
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
  private readonly rolls = NO_ROLLS.slice();

  constructor(lexicon: Lexicon, rules: readonly KnownRule[], cast: readonly Name[], optimised: boolean) {
    this.rules = rules;
    this.cast = cast;
    const clauses = clausesOf(lexicon, rules);
    this.filing = new Filing(lexicon, clauses, cast);
    this.facts = this.filing.facts;
    const vacantFacts = this.facts[EMPTY_NOUN];
    this.emptyHeading =
      vacantFacts.find(({ target }) => target.heading !== NO_HEADING && isCertain(vacantFacts, target))
        ?.target.heading ?? NO_HEADING;
    // A thing stays broken until that is next noted, whatever becomes of the sentence.
    if (lexicon.written.has(BROKEN)) this.filing.heedBroken();

    const size = lexicon.nouns.length * LANES;
    const sets = new Int32Array(2 * size);
    this.possible = sets.subarray(0, size);
    this.certain = sets.subarray(size);
    this.facts.forEach((facts, noun) => this.noteTraits(facts, noun));

    const conditional = this.facts.flat().filter(({ conditions }) => conditions.length > 0);
    const conditions = conditionsOf(conditional);
    const memberships = conditional.filter(({ verb, target }) => verb === IS && target.isGroup);
    this.isParadox = this.filing.isParadox();
    this.mayLoop = clauses.some((clause) => isMembership(clause) && mentionsGroup(clause));
    this.maySkip = optimised && !this.mayLoop;
    this.mayLeaveUnasked = this.maySkip && !conditional.some(({ mayRecur }) => mayRecur);
    this.groupsAskRules = memberships.some(
      ({ mayRecur, conditions }) =>
        mayRecur || conditions.some(({ name }) => name === NAMES.NOT || name === BROKEN),
    );
    this.areGroupsLocal = !this.mayLoop && !conditionsOf(memberships).some(looksFar);
    this.hasConditions = conditional.length > 0;
    this.readsHeadings = conditions.some(({ reads }) => reads!.headings !== 'none');
    this.drawsLots = conditions.some(({ reads }) => reads!.chance);
    this.altersSteps = !optimised || this.gives(TRAITS.ALTERED) || lexicon.written.has(HOLD);
    this.concernsEmpty = vacantFacts.some(({ trait }) => trait !== NO_TRAIT);
    // LEVEL IS STOP concerns only level objects.
    this.concernsLevel = this.facts[LEVEL_NOUN].some(
      ({ trait }) => trait !== NO_TRAIT && trait !== TRAITS.STOP,
    );
    this.restless = this.isParadox || this.doubts(TRAITS.WORD);
    this.showsIdle = conditionsOf(conditional.filter(({ trait }) => trait === NO_TRAIT)).includes(IDLE.info!);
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

  rollOf(trait: Trait): Roll {
    return (this.rolls[trait] ??= rollOf(this.facts, this.nounsByTrait[trait], trait));
  }

  /** The words that may act for a noun, and the conditions that they depend on. */
  wordsOf(noun: number): WordInfo[] {
    const facts = this.facts[noun];
    const acting = facts.flatMap(({ trait }) => (trait === NO_TRAIT ? [] : PLAY_WORDS[trait]));
    return [...new Set([...acting, ...conditionsOf(facts)])];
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
