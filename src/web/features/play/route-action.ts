import { type Action, inFirstSet } from '../../../play/actions.ts';
import type { Clock } from '../../../play/clock.ts';
import type { Session } from '../../../play/session.ts';

/** Something that lies over the game, such as a hint. It returns whether it took the action. */
export interface Overlay {
  perform(action: Action): boolean;
}

/** Whatever an action in play may be meant for. */
export interface Targets {
  /** The reading cursor, once its code has come. */
  readonly narrator?: Overlay;
  /** On a board with icons. */
  readonly ways?: Overlay;
  readonly hints: Overlay;
  readonly session: Session;
  /** On a board that may have LEVEL IS AUTO, once its code has come. */
  readonly clock?: Clock;
  /** The player confirmed a win. */
  readonly onContinue: () => void;
  /** The player confirmed before a win, and so accepts any earlier attempt on offer. */
  readonly onResume: () => void;
  readonly onLeave: () => void;
  readonly onList?: () => void;
}

/** Gives an action to the cursor, else to the icons or the hints, else to the game. None waits for a render or an animation. */
export function routeAction(action: Action, targets: Targets): void {
  const { narrator, ways, hints, session, clock } = targets;
  const plain = inFirstSet(action);
  if (narrator?.perform(plain) || action === 'look') return;
  if (ways?.perform(plain)) return;
  if (hints.perform(plain) || action === 'hint') return;
  switch (action) {
    case 'undo':
    case 'redo':
    case 'reset':
      session[action]();
      break;
    case 'confirm':
      if (session.status === 'won') targets.onContinue();
      else targets.onResume();
      break;
    case 'leave':
      targets.onLeave();
      break;
    case 'list':
      targets.onList?.();
      break;
    case 'pause':
      // The clock never runs behind a hint.
      if (clock?.state.value === 'paused' && session.levelState().ticks) hints.perform('leave');
      clock?.toggle();
      break;
    default: {
      // A key may still be held from when something was YOU2.
      const stroke = session.levelState().hasSecondPlayer ? action : inFirstSet(action);
      if (clock) clock.press(stroke);
      else session.step(stroke);
    }
  }
}
