import { useEffect, useRef, useState } from 'preact/hooks';
import { type Answers, ProofSearch, type SolverCalls } from '../../../../editor/findings/search.ts';
import type { Proof } from '../../../../pack/types.ts';
import { BackgroundSolver } from '../../../platform/workers/background-solver.ts';

/** Strokes often come in a run. */
export const DELAY_MILLISECONDS = 250;

function callsTo(solver: BackgroundSolver): SolverCalls {
  return {
    shortcutsToSeek: (...question) => solver.run((jobs) => jobs.shortcutsToSeek(...question)),
    crew: (...question) => solver.crew(...question),
  };
}

export interface SearchControls {
  readonly answers: Answers;
  readonly retry: () => void;
  readonly stop: () => void;
  readonly goOn: () => void;
}

/** Searches again whenever the board, the needs or the solution change. It never gives an older board's answer. */
export function useAnswers(proof: Proof): SearchControls {
  const [solver] = useState(() => new BackgroundSolver());
  const search = useRef<ProofSearch>(null);
  const [tries, setTries] = useState(0);
  const [found, setFound] = useState<{ level: Proof['level']; intent: string; answers: Answers }>();
  const { level } = proof;
  const intent = JSON.stringify([proof.needs, proof.solution]);
  useEffect(() => () => solver.close(), []);
  useEffect(() => {
    const begun = new ProofSearch(callsTo(solver), proof, (answers) =>
      // Until it has a verdict of its own, the last one for this board holds.
      setFound((last) => {
        const held = last?.level === level && answers.isRunning && last.answers.verdict?.solution;
        return { level, intent, answers: held ? { verdict: last.answers.verdict, ...answers } : answers };
      }),
    );
    search.current = begun;
    const timer = setTimeout(() => void begun.start(), DELAY_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      begun.close();
      solver.cancel();
    };
  }, [level, intent, tries]);
  const controls = {
    retry: () => setTries(tries + 1),
    stop: () => search.current?.stop(),
    goOn: () => void search.current?.goOn(),
  };
  if (found?.level !== level) return { answers: {}, ...controls };
  return {
    answers: found.intent === intent ? found.answers : { verdict: found.answers.verdict },
    ...controls,
  };
}
