import type { Perform } from '../../../play/actions.ts';
import { useKeyboard } from '../../ui/use-actions.ts';
import { type SwipeHandlers, useSwipe } from './use-swipe.ts';

/** Keyboard, gamepad and swipes for a board in play. Spread the result on the stage. */
export function usePlayInput(perform: Perform): SwipeHandlers {
  useKeyboard(perform, true);
  return useSwipe(perform);
}
