import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Session } from '../../play/session.ts';

/** Renders the calling component again whenever the session changes. */
export function useSessionUpdates(session: Session): void {
  const [, update] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => session.subscribe(() => update()), [session]);
}
