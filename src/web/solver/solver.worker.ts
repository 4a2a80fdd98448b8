import { expose } from 'comlink';
import { diagnose, type Attempt, type Diagnosis } from '../../solver/hints.ts';
import { solve } from '../../solver/solve.ts';

/** A phone's browser may close a tab that takes a few hundred. */
const MEGABYTES = 96;

const jobs = {
  diagnose: (attempt: Attempt): Diagnosis => diagnose(attempt, { solve, megabytes: MEGABYTES }),
};

export type SolverJobs = typeof jobs;

expose(jobs);
