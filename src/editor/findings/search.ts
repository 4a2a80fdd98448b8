import type { Level, Move } from '../../engine/index.ts';
import type { Proof } from '../../pack/types.ts';
import type { Intent, Shortcut, Verdict } from '../../solver/index.ts';

const SECONDS = { anyWin: 10, shortest: 2, shortcuts: 10 };

/** The solver, wherever it runs. */
export interface SolverCalls {
  solve(level: Level, seconds: number, shortest: boolean): Promise<Verdict>;
  findShortcuts(
    level: Level,
    intent: Intent,
    wins: (readonly Move[])[],
    seconds: number,
  ): Promise<readonly Shortcut[]>;
}

/** What the solver has answered so far. */
export interface Answers {
  readonly verdict?: Verdict;
  readonly shortcuts?: readonly Shortcut[];
  readonly failed?: true;
}

/** Any win comes first, so that the author hears soon. Then a shortest one, and then shortcuts. */
export async function searchProof(
  solver: SolverCalls,
  proof: Proof,
  show: (answers: Answers) => void,
): Promise<void> {
  const { level, needs, solution } = proof;
  try {
    let verdict = await solver.solve(level, SECONDS.anyWin, false);
    if (verdict.result === 'unsolvable') return show({ verdict, shortcuts: [] });
    show({ verdict });
    if (verdict.solution && !verdict.shortest) {
      const better = await solver.solve(level, SECONDS.shortest, true);
      if (better.solution && better.solution.length <= verdict.solution.length) verdict = better;
      show({ verdict });
    }
    const wins = verdict.solution ? [verdict.solution] : [];
    show({
      verdict,
      shortcuts: await solver.findShortcuts(level, { needs, solution }, wins, SECONDS.shortcuts),
    });
  } catch {
    show({ failed: true });
  }
}
