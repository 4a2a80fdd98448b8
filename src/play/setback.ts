import { labelFor } from '../pack/vocabulary.ts';
import { andList } from '../text/index.ts';
import type { Session } from './session.ts';

export interface Setback {
  readonly title: string;
  readonly detail: string;
}

/** Why the player cannot go on as usual, if anything. `loss` tells what the last move destroyed. */
export function setbackOf(session: Session, loss?: string): Setback | null {
  const labelled = (name: string): string => labelFor(session.pack, name) ?? name;
  switch (session.status) {
    case 'won':
      return null;
    case 'playing':
      // Turns still pass, and a moving word may yet make something YOU.
      return session.anythingIsYou()
        ? null
        : {
            title: `Nothing is ${labelled('YOU')}`,
            detail: loss ?? 'There is nothing to steer, but turns still pass.',
          };
    case 'destroyed':
      return { title: 'The level is destroyed', detail: 'A rule about LEVEL took the whole board with it.' };
    case 'transformed':
      return {
        title: `The level became ${andList(session.levelState().became.map(labelled))}`,
        detail: 'That ends play, without a win.',
      };
    case 'infinite-loop':
      return { title: 'Infinite loop', detail: 'These rules keep changing each other and never settle.' };
    case 'too-complex':
      return { title: 'Too complex', detail: 'The board holds more than the game can follow.' };
  }
}
