import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Recorder } from '../../../campaign/recorder.ts';
import type { Session } from '../../../play/session.ts';
import { countMoves } from '../../../save/moves.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { useServices } from '../../ui/use-services.ts';
import type { ResumeOffer } from '../play/outcome-cards.tsx';

interface Recording {
  readonly skip: () => void;
  /** Looks up the earlier attempt to offer now. */
  readonly resumeOffer: () => ResumeOffer | undefined;
}

/** Saves a session's wins, finds and attempt for as long as the calling view is shown. */
export function useRecorder(shelved: ShelvedPack, session: Session): Recording {
  const { ledger, saves, progress, trailOf } = useServices();
  const { recorder, offered } = useMemo(
    () => ({ recorder: new Recorder(ledger, shelved, session), offered: signal(0) }),
    [session],
  );
  useLayoutEffect(() => {
    // Some boards are won before the first move, and keys may come before the saves do.
    const trail = trailOf(shelved);
    trail.shown = session.proof.id;
    const stopWaiting = saves.loaded.subscribe((isLoaded) => {
      if (isLoaded) trail.since ??= progress.peek();
      recorder.record();
    });
    const stopListening = session.subscribe((change) => {
      recorder.record(change);
      if (change.kind === 'reset') offered.value = 0;
    });
    return () => {
      stopWaiting();
      stopListening();
    };
  }, [recorder]);

  const resumeOffer = (): ResumeOffer | undefined => {
    const saved = recorder.resumable();
    if (saved.length === 0) return undefined;
    const [attempt, next] = [0, 1].map((step) => saved[(offered.value + step) % saved.length]);
    return {
      length: countMoves(attempt.moves),
      isLast: saved.every(({ time }) => time <= attempt.time),
      resume: () => recorder.resume(attempt),
      other: next === attempt ? undefined : { length: countMoves(next.moves), offer: () => offered.value++ },
    };
  };
  return { skip: () => recorder.skip(), resumeOffer };
}
