import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Session, SessionChange } from '../../play/session.ts';
import { lastAttempt, recordAttempt, recordWin } from '../state/progress.ts';
import { savesLoaded } from '../state/records.ts';
import type { ShelvedPack } from '../state/shelf.ts';
import type { EarlierAttempt } from './continue-card.tsx';

/** A hand that hits reset by accident is often still pressing arrows. So many moves replace nothing longer. */
const STRAY_MOVES = 3;

/** Saves a session's wins and its attempt. Returns the lookup of an earlier attempt that can be continued. */
export function useSavedPlay(shelved: ShelvedPack, session: Session): () => EarlierAttempt | undefined {
  const { proof } = session;
  const state = useMemo(() => ({ isLastAttempt: false, isResuming: false }), [session]);

  const save = (change?: SessionChange): void => {
    if (state.isResuming) return;
    if (session.status === 'won') {
      recordWin(shelved, proof, session.moves);
      recordAttempt(shelved, proof, []);
      state.isLastAttempt = true;
    } else if (change?.kind === 'reset') {
      state.isLastAttempt = false;
    } else {
      const { turn } = session;
      const isAsLong = turn > 0 && savesLoaded.value && turn >= lastAttempt(shelved, proof).length;
      state.isLastAttempt ||= isAsLong || turn > STRAY_MOVES;
      if (state.isLastAttempt) recordAttempt(shelved, proof, session.moves);
    }
  };

  useLayoutEffect(() => {
    // Some boards are won before the first move, and keys may come before the saves do.
    const stopWaiting = savesLoaded.subscribe(() => save());
    const stopListening = session.subscribe(save);
    return () => {
      stopWaiting();
      stopListening();
    };
  }, [session]);

  return () => {
    const moves = lastAttempt(shelved, proof);
    if (state.isLastAttempt || moves.length === 0) return undefined;
    const resume = (): void => {
      state.isResuming = true;
      session.reset();
      for (const move of moves) session.step(move);
      state.isResuming = false;
      state.isLastAttempt = true;
      save();
    };
    return { length: moves.length, resume };
  };
}
