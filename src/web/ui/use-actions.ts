import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Perform, Sets } from '../../play/actions.ts';
import { useServices } from './use-services.ts';

/** Takes the actions of keys and gamepads for as long as the calling view is shown. A board in play gives `sets`. */
export function useActions(perform: Perform, sets?: () => Sets): void {
  const { input } = useServices();
  const latest = useRef({ perform, sets });
  latest.current = { perform, sets };
  // A layout effect listens before the next key can arrive. A plain effect would wait for a paint.
  useLayoutEffect(
    () =>
      input.receive({
        perform: (action) => latest.current.perform(action),
        isPlay: sets !== undefined,
        sets: () => latest.current.sets?.() ?? 'joined',
      }),
    [],
  );
}
