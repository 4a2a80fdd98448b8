import { expose } from 'comlink';
import type { Level, Move } from '../../../engine/index.ts';
import { diagnose, type PlaySoFar, type Diagnosis } from '../../../solver/hints/diagnose.ts';
import type { Explanation, Intent, Never, Verdict } from '../../../solver/index.ts';
import { threadJobs } from '../../../solver/lanes/thread-jobs.ts';

/** By then the search has ended, and given back as much. */
const EXPLAINING_MEGABYTES = 96;

const common = threadJobs();

const jobs = {
  ...common,
  explain: (
    level: Level,
    solution: Intent['solution'],
    wins: (readonly Move[])[],
    isUnsolvable: boolean,
  ): Explanation & { never: Never[] } => ({
    ...common.explainWins(level, { solution }, wins),
    never: isUnsolvable ? common.explainUnsolvable(level, { megabytes: EXPLAINING_MEGABYTES }) : [],
  }),
  /** `solve` searches the position that some moves lead to. */
  diagnose: (
    play: PlaySoFar,
    solve: (moves: readonly Move[], seconds: number) => Promise<Verdict>,
  ): Promise<Diagnosis> => diagnose(play, { solve: (start, { seconds }) => solve(start.moves(), seconds) }),
};

export type SolverJobs = typeof jobs;

expose(jobs);
