import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { settings } from '../state/settings.ts';

let speaker: Promise<typeof import('./speaker.ts')> | undefined;

/** Sounds each change of the session. Nothing is loaded or heard before the player's first gesture. */
export function useSounds(session: Session): void {
  useLayoutEffect(
    () =>
      session.subscribe((change) => {
        const { volume, muted } = settings.peek();
        if (muted || volume === 0 || document.hidden || !navigator.userActivation?.hasBeenActive) return;
        speaker ??= import('./speaker.ts');
        speaker.then(
          ({ sound }) => sound(change, volume),
          // Without its sounds the game plays on.
          () => undefined,
        );
      }),
    [session],
  );
}
