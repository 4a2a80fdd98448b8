import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Perform } from '../../play/actions.ts';
import { useServices } from './use-services.ts';

/** Takes the actions of keys and gamepads for as long as the calling view is shown. */
export function useActions(perform: Perform, { isPlay = false } = {}): void {
  const { input } = useServices();
  const latest = useRef(perform);
  latest.current = perform;
  // A layout effect listens before the next key can arrive. A plain effect would wait for a paint.
  useLayoutEffect(() => input.receive({ perform: (action) => latest.current(action), isPlay }), []);
}
