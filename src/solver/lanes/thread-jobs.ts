import { Simulation, type Level, type Move } from '../../engine/search/index.ts';
import { explainWins, type Explanation } from '../ideas/ideas.ts';
import { explainUnsolvable, type Never } from '../ideas/never.ts';
import type { ReachOptions } from '../ideas/reach.ts';
import { shortcutsToSeek, type Intent, type Shortcut } from '../loopholes.ts';
import { StintRunner } from './stint-runner.ts';
import type { Stint, Outcome } from './stint.ts';

/** What a worker does, on any host. All that goes in and comes out is plain data. */
export interface ThreadJobs {
  readonly run: (stint: Stint) => Outcome;
  readonly forget: () => void;
  readonly shortcutsToSeek: (level: Level, intent: Intent) => Shortcut[];
  readonly explainWins: (level: Level, intent: Intent, wins: readonly (readonly Move[])[]) => Explanation;
  readonly explainUnsolvable: (level: Level, options: Omit<ReachOptions, 'clock'>) => Never[];
}

export function threadJobs(): ThreadJobs {
  const runner = new StintRunner();
  return {
    run: (stint) => runner.run(stint),
    forget: () => runner.forget(),
    shortcutsToSeek: (level, intent) => shortcutsToSeek(new Simulation(level), intent),
    explainWins: (level, intent, wins) => explainWins(new Simulation(level), intent, wins),
    explainUnsolvable: (level, options) => explainUnsolvable(new Simulation(level), options),
  };
}
