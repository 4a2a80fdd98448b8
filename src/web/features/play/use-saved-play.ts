import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Move } from '../../../engine/index.ts';
import type { Session, SessionChange } from '../../../play/session.ts';
import { beginningOf } from '../../../save/attempt.ts';
import { recordAttempt, recordWin, savedAttempts } from '../../platform/shelf/progress.ts';
import { savesLoaded } from '../../platform/storage/records.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import type { EarlierAttempt } from './continue-card.tsx';

/** A hand that hits reset by accident is often still pressing arrows. So many moves are no new attempt yet. */
const STRAY_MOVES = 3;

/** Saves a session's wins and its attempt. Returns the lookup of an earlier attempt that can be continued. */
export function useSavedPlay(shelved: ShelvedPack, session: Session): () => EarlierAttempt | undefined {
  const { proof } = session;
  // `began` is set while the moves on the board are a saved attempt.
  const state = useMemo(
    () => ({ began: undefined as number | undefined, isResuming: false, offered: signal(0) }),
    [session],
  );

  const save = (change?: SessionChange): void => {
    if (state.isResuming) return;
    if (session.status === 'won') {
      recordWin(shelved, proof, session.moves);
    } else if (change?.kind === 'reset') {
      state.began = undefined;
      state.offered.value = 0;
    } else {
      const { turn } = session;
      const [saved] = savedAttempts(shelved, proof);
      const isAsLong = turn > 0 && savesLoaded.value && turn >= (saved?.moves.length ?? 0);
      if (state.began !== undefined || isAsLong || turn > STRAY_MOVES) {
        state.began = recordAttempt(shelved, proof, session.moves, state.began);
      }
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
    const saved = savedAttempts(shelved, proof);
    if (state.began !== undefined || session.status === 'won' || saved.length === 0) return undefined;
    const [attempt, next] = [0, 1].map((step) => saved[(state.offered.value + step) % saved.length]);
    const resume = (): void => {
      state.isResuming = true;
      session.reset();
      for (const move of attempt.moves) session.step(move as Move);
      state.isResuming = false;
      state.began = beginningOf(attempt);
      save();
    };
    return {
      length: attempt.moves.length,
      isLast: saved.every(({ time }) => time <= attempt.time),
      resume,
      other: next === attempt ? undefined : { length: next.moves.length, offer: () => state.offered.value++ },
    };
  };
}
