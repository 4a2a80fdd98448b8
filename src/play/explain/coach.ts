import type { Signal } from '@preact/signals-core';
import type { LevelState } from '../../engine/index.ts';
import { type Action, isSecond, type KeyNamer } from '../actions.ts';
import { phrase, type Phrase, plainText } from '../phrase.ts';
import type { Session, SessionChange } from '../session.ts';

export type Lesson = 'move' | 'undo' | 'point' | 'second' | 'viewer';

/** The controls that the player has used. It outlasts a session, so that no lesson comes twice. */
export type Learnt = Signal<readonly Lesson[]>;

export interface Pupil {
  readonly wins: number;
  readonly learnt: readonly Lesson[];
  /** Whether the last move destroyed something, or jammed a push. */
  readonly mayRegret: boolean;
  readonly level: Pick<LevelState, 'hasSecondPlayer' | 'viewer'>;
}

/** A player with so many wins knows the usual controls. */
const SEASONED = 6;

/** The controls that only some boards have. */
function lessonsOn({ hasSecondPlayer, viewer }: Pupil['level']): Lesson[] {
  return [...(hasSecondPlayer ? ['second' as const] : []), ...(viewer === null ? [] : ['viewer' as const])];
}

/** The controls that the player has just used. */
export function lessonsIn({ kind, events }: SessionChange, session: Session): Lesson[] {
  if (kind !== 'step') return kind === 'undo' ? ['undo'] : [];
  const { hasSecondPlayer, viewer } = session.levelState();
  const used: Lesson[] = ['move'];
  if (hasSecondPlayer && isSecond(session.moves.at(-1) ?? '')) used.push('second');
  if (
    events.some(
      (event) =>
        event.kind === 'move' &&
        event.cause === 'you' &&
        event.id === viewer &&
        session.moves.at(-1)?.startsWith('U'),
    )
  )
    used.push('viewer');
  return used;
}

/** The one control to name now, if any. */
export function lessonFor({ wins, learnt, mayRegret, level }: Pupil): Lesson | null {
  const unusual = lessonsOn(level).find((lesson) => !learnt.includes(lesson));
  if (unusual) return unusual;
  if (wins >= SEASONED) return null;
  if (wins === 0 && !learnt.includes('move')) return 'move';
  if (mayRegret && !learnt.includes('undo')) return 'undo';
  if (wins === 1 && !learnt.includes('point')) return 'point';
  return null;
}

export function lessonText(lesson: Lesson, byTouch: boolean, keyOf: KeyNamer): Phrase {
  const keys = (...actions: Action[]): Phrase => actions.map((action) => ({ key: keyOf(action) }));
  switch (lesson) {
    case 'move':
      return byTouch ? ['Swipe on the board to move'] : phrase`Press ${keys('L', 'U', 'D', 'R')} to move`;
    case 'second':
      return byTouch
        ? ['Choose YOU2 below to steer it']
        : phrase`${keys("U'", "L'", "D'", "R'")} now move YOU2`;
    case 'viewer':
      return byTouch
        ? ['3D: up steps ahead, left and right turn, down picks the next 3D thing']
        : phrase`3D: ${keys('U')} steps ahead, ${keys('L', 'R')} turn, ${keys('D')} picks the next 3D thing`;
    case 'undo':
      return phrase`${byTouch ? 'Undo' : { key: keyOf('undo') }} takes a move back, as often as you like`;
    case 'point':
      return [byTouch ? 'Tap anything to learn what it is' : 'Point at anything to learn what it is'];
  }
}

/** What is unusual about this board's controls, for a listener. */
export function steeringHelp(level: LevelState, keyOf: KeyNamer): string[] {
  const spaced: KeyNamer = (action) => ` ${keyOf(action)} `;
  const lessons = lessonsOn(level).map((lesson) => plainText(lessonText(lesson, false, spaced)));
  const clock = level.ticks
    ? [`Turns come by themselves here. ${keyOf('pause')} pauses and resumes them`]
    : [];
  return [...lessons, ...clock].map((text) => `${text.replace(/ +/g, ' ').trim()}.`);
}
