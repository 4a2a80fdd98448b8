import type { Session } from '../session.ts';

/** Apart from the other texts of the hints, which load on demand, since its button is always shown. */
export const ASK_VERDICT = 'Can I still win?';

/** A map that stores no solution is there to be walked, so the solver has nothing to say of it. */
export function isPlayedToWin({ pack, proof }: Session): boolean {
  return proof.solution !== undefined || !pack.maps?.some(({ id }) => id === proof.id);
}
