import type { MoveCause } from './types.ts';
import { PROPERTIES, type PropertyName } from './words/properties.ts';
import { TRAITS, type Trait } from './words/traits.ts';

/** A way in which a word moves things. */
export interface Gait {
  readonly trait: Trait;
  readonly cause: MoveCause;
  /** Whether it is the thing's own step, rather than something done to it. */
  readonly isOwn: boolean;
}

export function gaitOf(word: PropertyName, cause: MoveCause): Gait {
  return { trait: TRAITS[word], cause, isOwn: PROPERTIES[word].does.moves === 'walks' };
}

export const STEERING = gaitOf('YOU', 'you');
