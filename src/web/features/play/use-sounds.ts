import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../../play/session.ts';
import { settings } from '../../platform/storage/settings.ts';
import { isAudible } from '../../platform/sound/audio.ts';

/** Sounds each change of the session. Nothing is loaded or heard before the player's first gesture. */
export function useSounds(session: Session): void {
  useLayoutEffect(
    () =>
      session.subscribe((change) => {
        if (!isAudible() || !navigator.userActivation?.hasBeenActive) return;
        import('../../platform/sound/speaker.ts')
          .then(({ sound }) => sound(change, settings.peek().volume))
          // Without its sounds the game plays on, and the next move tries again.
          .catch(() => {});
      }),
    [session],
  );
}
