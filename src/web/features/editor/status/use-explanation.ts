import { useEffect, useState } from 'preact/hooks';
import { winsIn } from '../../../../editor/findings/findings.ts';
import type { Answers } from '../../../../editor/findings/search.ts';
import type { Proof } from '../../../../pack/types.ts';
import type { Explanation, Never } from '../../../../solver/index.ts';
import { BackgroundSolver } from '../../../platform/workers/background-solver.ts';
import { DELAY_MILLISECONDS } from './use-answers.ts';

type Told = Explanation & { readonly never: readonly Never[] };

const NOTHING: Told = { ideas: [], suggestedNeeds: [], never: [] };

/** It has a worker of its own, so that it need not wait for a search. It never tells of an older board or solution. */
export function useExplanation({ level, solution }: Proof, answers: Answers): Told {
  const [solver] = useState(() => new BackgroundSolver());
  const [found, setFound] = useState<{ level: Proof['level']; stored?: string; told: Told }>();
  const stored = solution?.join();
  const wins = winsIn(answers);
  const isUnsolvable = answers.verdict?.result === 'unsolvable';
  useEffect(() => () => solver.close(), []);
  useEffect(() => {
    if (!stored && wins.length === 0 && !isUnsolvable) return undefined;
    const show = (told: Told): void => setFound({ level, stored, told });
    const ask = (): void => {
      // The solver's own line says so if workers fail.
      solver.run((jobs) => jobs.explain(level, solution, wins, isUnsolvable)).then(show, () => show(NOTHING));
    };
    const timer = setTimeout(ask, answers.verdict ? 0 : DELAY_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      solver.cancel();
    };
  }, [level, stored, wins.join(' '), isUnsolvable]);
  return found?.level === level && found.stored === stored ? found.told : NOTHING;
}
