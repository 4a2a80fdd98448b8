import type { Move, Simulation } from '../engine/search/index.ts';
import { DEFAULT_MEGABYTES, DEFAULT_SECONDS } from './budget.ts';
import { Rota } from './lanes/rota.ts';
import { StintRunner } from './lanes/stint-runner.ts';
import { Questions } from './lanes/questions.ts';
import { shortcutsToSeek, type Intent, type Shortcut } from './loopholes.ts';
import type { SolveOptions } from './types.ts';

export interface ShortcutReport {
  /** One for each need in order, and then one for a shorter win. */
  readonly shortcuts: readonly Shortcut[];
  /** Summed over the searches. */
  readonly states: number;
  readonly seconds: number;
}

export interface ShortcutOptions extends Pick<SolveOptions, 'seconds' | 'megabytes' | 'clock'> {
  /** Wins found elsewhere. One that is a shortcut saves a search. */
  readonly wins?: readonly (readonly Move[])[];
  /** Called several times a second, and after each search. */
  readonly onProgress?: (report: ShortcutReport) => void;
}

/** Looks for each loophole, sharing `seconds` between them. It leaves `start` as it is. */
export function findShortcuts(
  start: Simulation,
  intent: Intent,
  options: ShortcutOptions = {},
): ShortcutReport {
  const { seconds = DEFAULT_SECONDS, megabytes = DEFAULT_MEGABYTES, clock, wins, onProgress } = options;
  const rota = new Rota(new Questions(start, { shortcuts: shortcutsToSeek(start, intent, wins) }));
  const runner = new StintRunner(clock);
  const thread = { megabytes };
  rota.add(thread);
  const report = (): ShortcutReport => {
    const { verdict, shortcuts } = rota.report;
    return { shortcuts, states: verdict.states, seconds: verdict.seconds };
  };
  for (let stint; (stint = rota.stintFor(thread, seconds)); onProgress?.(report()))
    rota.hear(stint, runner.run(stint));
  return report();
}
