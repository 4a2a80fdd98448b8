import type { Signal } from '@preact/signals-core';
import type { KeyNamer } from '../actions.ts';
import { phrase, type Phrase } from '../phrase.ts';

export type Lesson = 'move' | 'undo' | 'point';

/** The controls that the player has used. It outlasts a session, so that no lesson comes twice. */
export type Learnt = Signal<readonly Lesson[]>;

export interface Pupil {
  readonly wins: number;
  readonly learnt: readonly Lesson[];
  /** Whether the last move destroyed something, or jammed a push. */
  readonly mayRegret: boolean;
}

/** A player with so many wins needs no coach. */
const SEASONED = 6;

/** The one control to name now, if any. */
export function lessonFor({ wins, learnt, mayRegret }: Pupil): Lesson | null {
  if (wins >= SEASONED) return null;
  if (wins === 0 && !learnt.includes('move')) return 'move';
  if (mayRegret && !learnt.includes('undo')) return 'undo';
  if (wins === 1 && !learnt.includes('point')) return 'point';
  return null;
}

export function lessonText(lesson: Lesson, byTouch: boolean, keyOf: KeyNamer): Phrase {
  switch (lesson) {
    case 'move': {
      const keys = (['L', 'U', 'D', 'R'] as const).map((move) => ({ key: keyOf(move) }));
      return byTouch ? ['Swipe on the board to move'] : phrase`Press ${keys} to move`;
    }
    case 'undo':
      return phrase`${byTouch ? 'Undo' : { key: keyOf('undo') }} takes a move back, as often as you like`;
    case 'point':
      return [byTouch ? 'Tap anything to learn what it is' : 'Point at anything to learn what it is'];
  }
}
