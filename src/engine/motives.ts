import type { MoveCause } from './types.ts';
import { PLAY_WORDS, TRAITS, type PlayWordName, type Trait } from './words/traits.ts';

/** Which way a step leaves a thing heading. */
export type Stance = 'forwards' | 'backwards' | 'unturned';

/** Why a thing moves, and in what manner. */
export class Motive {
  readonly trait: Trait;
  readonly cause: MoveCause;
  /** Whether it is the thing's own step, rather than something done to it. */
  readonly isOwn: boolean;
  readonly stance: Stance;
  /** Whether it goes the way that the thing heads at each try, and turns the thing round when blocked. */
  readonly followsHeading: boolean;
  readonly turnsRound: boolean;
  readonly rule: string | null;
  private opposite: Motive | null = null;

  constructor(trait: Trait, cause: MoveCause, stance: Stance, rule: string | null) {
    this.trait = trait;
    this.cause = cause;
    this.isOwn = PLAY_WORDS[trait].does.moves === 'walks' && stance !== 'unturned';
    this.stance = stance;
    this.turnsRound = cause === 'move' || cause === 'chill';
    this.followsHeading = this.turnsRound || cause === 'auto';
    this.rule = rule;
  }

  because(rule: string | null): Motive {
    return new Motive(this.trait, this.cause, this.stance, rule);
  }

  /** The same under REVERSE. */
  get reversed(): Motive {
    return this.stance === 'unturned'
      ? this
      : (this.opposite ??= new Motive(this.trait, this.cause, 'backwards', this.rule));
  }
}

/** A word's motive, before `motiveFor` names the sentence. */
export function motiveOf(word: PlayWordName, cause: MoveCause, stance: Stance = 'forwards'): Motive {
  return new Motive(TRAITS[word], cause, stance, null);
}

export const STEERING = motiveOf('YOU', 'you');
