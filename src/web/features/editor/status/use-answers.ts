import { useEffect, useState } from 'preact/hooks';
import { type Answers, searchProof, type SolverCalls } from '../../../../editor/findings/search.ts';
import type { Proof } from '../../../../pack/types.ts';
import { BackgroundSolver } from '../../../platform/workers/background-solver.ts';

/** Strokes often come in a run, and each new search costs a worker. */
export const DELAY_MILLISECONDS = 250;

function callsTo(solver: BackgroundSolver): SolverCalls {
  return {
    solve: (...question) => solver.run((jobs) => jobs.solve(...question)),
    findShortcuts: (...question) => solver.run((jobs) => jobs.findShortcuts(...question)),
  };
}

/** Searches again whenever the board, the needs or the solution change. It never gives an older board's answer. */
export function useAnswers(proof: Proof): { answers: Answers; retry: () => void } {
  const [solver] = useState(() => new BackgroundSolver());
  const [tries, setTries] = useState(0);
  const [found, setFound] = useState<{ level: Proof['level']; intent: string; answers: Answers }>();
  const { level } = proof;
  const intent = JSON.stringify([proof.needs, proof.solution]);
  useEffect(() => () => solver.close(), []);
  useEffect(() => {
    const show = (answers: Answers): void => setFound({ level, intent, answers });
    const timer = setTimeout(() => void searchProof(callsTo(solver), proof, show), DELAY_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      solver.cancel();
    };
  }, [level, intent, tries]);
  const retry = (): void => setTries(tries + 1);
  if (found?.level !== level) return { answers: {}, retry };
  return { answers: found.intent === intent ? found.answers : { verdict: found.answers.verdict }, retry };
}
