import { expose } from 'comlink';
import { type Level, type Move, Simulation } from '../../../engine/index.ts';
import { diagnose, type PlaySoFar, type Diagnosis } from '../../../solver/hints/diagnose.ts';
import { type Explanation, explainWins } from '../../../solver/ideas/ideas.ts';
import { explainUnsolvable, type Never } from '../../../solver/ideas/never.ts';
import { findShortcuts, type Intent, type Shortcut } from '../../../solver/shortcuts.ts';
import { solve } from '../../../solver/solve.ts';
import type { Verdict } from '../../../solver/types.ts';

/** A phone's browser may close a tab that takes a few hundred. */
const MEGABYTES = 96;

const jobs = {
  explain: (
    level: Level,
    solution: Intent['solution'],
    wins: (readonly Move[])[],
    isUnsolvable: boolean,
  ): Explanation & { never: Never[] } => {
    const start = new Simulation(level);
    const never = isUnsolvable ? explainUnsolvable(start, { megabytes: MEGABYTES }) : [];
    return { ...explainWins(start, { solution }, wins), never };
  },
  diagnose: (play: PlaySoFar): Diagnosis => diagnose(play, { solve, megabytes: MEGABYTES }),
  solve: (level: Level, seconds: number, shortest: boolean): Verdict =>
    solve(new Simulation(level), { seconds, shortest, megabytes: MEGABYTES }),
  findShortcuts: (
    level: Level,
    intent: Intent,
    wins: (readonly Move[])[],
    seconds: number,
  ): readonly Shortcut[] =>
    findShortcuts(new Simulation(level), intent, { seconds, wins, megabytes: MEGABYTES }).shortcuts,
};

export type SolverJobs = typeof jobs;

expose(jobs);
