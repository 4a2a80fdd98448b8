import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Trial } from '../../../../editor/draft/trial.ts';

interface TrialControls {
  readonly trial: Trial | undefined;
  readonly beginTrial: (trial: Trial) => void;
  readonly endTrial: () => void;
}

function isTrialEntry(): boolean {
  return history.state?.isTrial === true;
}

function pushTrialEntry(): void {
  history.pushState({ ...history.state, isTrial: true }, '');
}

/** A trial has an entry in the browser's history, so that Back ends it and stays in the editor. */
export function useTrial(): TrialControls {
  const [trial, setTrial] = useState<Trial>();
  const isWanted = useRef(false);
  /** `history.back` takes a moment, in which the next trial may begin. */
  const isGoingBack = useRef(false);
  const [controls] = useState(() => ({
    beginTrial(next: Trial): void {
      if (!isGoingBack.current && !isTrialEntry()) pushTrialEntry();
      isWanted.current = true;
      setTrial(next);
    },
    endTrial(): void {
      isWanted.current = false;
      setTrial(undefined);
      if (isGoingBack.current || !isTrialEntry()) return;
      isGoingBack.current = true;
      history.back();
    },
  }));
  useLayoutEffect(() => {
    const address = location.hash;
    const follow = (): void => {
      const beganMeanwhile = isGoingBack.current && isWanted.current;
      isGoingBack.current = false;
      if (location.hash !== address) return;
      if (beganMeanwhile) pushTrialEntry();
      else controls.endTrial();
    };
    // A reload leaves the entry of a trial that is over.
    controls.endTrial();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return { trial, ...controls };
}
