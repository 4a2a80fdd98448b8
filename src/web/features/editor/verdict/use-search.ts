import { useEffect, useState } from 'preact/hooks';
import type { Proof } from '../../../../pack/types.ts';
import type { Shortcut, Verdict } from '../../../../solver/index.ts';
import { BackgroundSolver } from '../../../platform/workers/background-solver.ts';

/** Strokes often come in a run, and each new search costs a worker. */
const DELAY_MILLISECONDS = 250;
const SECONDS = { anyWin: 10, shortest: 2, shortcuts: 10 };

/** What the solver has found so far. */
export interface Search {
  readonly verdict?: Verdict;
  readonly shortcuts?: readonly Shortcut[];
  readonly failed?: true;
}

/** Any win comes first, so that the author hears soon. Then a shortest one, and then shortcuts. */
async function search(solver: BackgroundSolver, proof: Proof, show: (found: Search) => void): Promise<void> {
  const { level, needs, solution } = proof;
  let verdict = await solver.run((jobs) => jobs.solve(level, SECONDS.anyWin, false));
  if (verdict.result === 'unsolvable') return show({ verdict, shortcuts: [] });
  show({ verdict });
  if (verdict.solution && !verdict.shortest) {
    const better = await solver.run((jobs) => jobs.solve(level, SECONDS.shortest, true));
    if (better.solution && better.solution.length <= verdict.solution.length) verdict = better;
    show({ verdict });
  }
  const wins = verdict.solution ? [verdict.solution] : [];
  const shortcuts = await solver.run((jobs) =>
    jobs.findShortcuts(level, { needs, solution }, wins, SECONDS.shortcuts),
  );
  show({ verdict, shortcuts });
}

/** Searches again whenever the board, the needs, the solution or `attempt` change. It never gives an older board's answer. */
export function useSearch(proof: Proof, attempt: number): Search {
  const [solver] = useState(() => new BackgroundSolver());
  const [found, setFound] = useState<{ level: Proof['level']; intent: string; search: Search }>();
  const { level } = proof;
  const intent = JSON.stringify([proof.needs, proof.solution]);
  useEffect(() => () => solver.close(), []);
  useEffect(() => {
    const show = (latest: Search): void => setFound({ level, intent, search: latest });
    const timer = setTimeout(
      () => void search(solver, proof, show).catch(() => show({ failed: true })),
      DELAY_MILLISECONDS,
    );
    return () => {
      clearTimeout(timer);
      solver.cancel();
    };
  }, [level, intent, attempt]);
  if (found?.level !== level) return {};
  return found.intent === intent ? found.search : { verdict: found.search.verdict };
}
