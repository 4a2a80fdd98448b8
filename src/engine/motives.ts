import type { MoveCause } from './types.ts';
import { PROPERTIES, type PropertyName } from './words/properties.ts';
import { TRAITS, type Trait } from './words/traits.ts';

/** Why a thing moves. */
export interface Motive {
  readonly trait: Trait;
  readonly cause: MoveCause;
  /** Whether it is the thing's own step, rather than something done to it. */
  readonly isOwn: boolean;
  readonly rule: string | null;
}

/** A word's motive, before `motiveFor` names the sentence. */
export function motiveOf(word: PropertyName, cause: MoveCause): Motive {
  return { trait: TRAITS[word], cause, isOwn: PROPERTIES[word].does.moves === 'walks', rule: null };
}

export const STEERING = motiveOf('YOU', 'you');
