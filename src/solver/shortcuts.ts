import type { Move, Need, Simulation } from '../engine/index.ts';
import { DEFAULT_SECONDS } from './budget.ts';
import { wins } from './replay.ts';
import { solve } from './solve.ts';
import type { SolveOptions } from './types.ts';

/** What an author meant a level to take. A `Proof` is one. */
export interface Intent {
  readonly needs?: readonly Need[];
  readonly solution?: readonly Move[];
}

/** A win that the author did not mean: one that dodges a need, or a much shorter one. */
export type Loophole = { readonly avoid: Need } | { readonly maxMoves: number };

export type Shortcut = Loophole & {
  /** `none` is proved. `unknown` decides nothing. */
  readonly result: 'found' | 'none' | 'unknown';
  readonly solution: readonly Move[] | null;
};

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
  /** Called a few times a second, and after each search. */
  readonly onProgress?: (report: ShortcutReport) => void;
}

const FEWEST_MOVES_SAVED = 6;

/** The most moves of a win that is much shorter than one of this length. */
export function muchShorterThan(length: number): number {
  return Math.min(Math.floor((length * 2) / 3), length - FEWEST_MOVES_SAVED);
}

function takes(start: Simulation, moves: readonly Move[], loophole: Loophole): boolean {
  if ('avoid' in loophole) return wins(start, moves, loophole.avoid);
  return moves.length <= loophole.maxMoves && wins(start, moves);
}

/** What `findShortcuts` will look for, all still unknown. A solution that fails is no measure of length. */
export function openShortcuts(start: Simulation, { needs = [], solution = [] }: Intent): Shortcut[] {
  const loopholes: Loophole[] = needs.map((avoid) => ({ avoid }));
  const maxMoves = muchShorterThan(solution.length);
  if (maxMoves > 0 && wins(start, solution)) loopholes.push({ maxMoves });
  return loopholes.map((loophole) => ({ ...loophole, result: 'unknown', solution: null }));
}

/** Looks for each loophole in turn, sharing `seconds` between them. It leaves `start` as it is. */
export function findShortcuts(
  start: Simulation,
  intent: Intent,
  options: ShortcutOptions = {},
): ShortcutReport {
  const { seconds = DEFAULT_SECONDS, megabytes, clock = (): number => performance.now() / 1000 } = options;
  const began = clock();
  const shortcuts = openShortcuts(start, intent);
  let states = 0;
  const report = (searching = 0): ShortcutReport => ({
    shortcuts: [...shortcuts],
    states: states + searching,
    seconds: clock() - began,
  });

  // A win found through one loophole often goes through others too.
  const offer = (solution: readonly Move[] | null | undefined): void => {
    if (!solution) return;
    for (const [i, shortcut] of shortcuts.entries()) {
      if (solution.length < (shortcut.solution?.length ?? Infinity) && takes(start, solution, shortcut)) {
        shortcuts[i] = { ...shortcut, result: 'found', solution };
      }
    }
  };
  for (const solution of [intent.solution, ...(options.wins ?? [])]) offer(solution);

  // The second round hands the time that quick answers left over to the searches that timed out.
  const tried = shortcuts.map(() => 0);
  const isOpen = (i: number): boolean => shortcuts[i].result === 'unknown' && tried[i] < Infinity;
  for (let round = 0; round < 2; round++) {
    for (const i of shortcuts.keys()) {
      if (!isOpen(i)) continue;
      const share = (seconds - (clock() - began)) / shortcuts.filter((_, j) => j >= i && isOpen(j)).length;
      if (share <= tried[i]) continue;
      const shortcut = shortcuts[i];
      const verdict = solve(start, {
        ...('avoid' in shortcut ? { avoid: shortcut.avoid } : { maxMoves: shortcut.maxMoves }),
        seconds: share,
        megabytes,
        clock,
        onProgress: (progress) => {
          offer(progress.solution);
          options.onProgress?.(report(progress.states));
        },
      });
      states += verdict.states;
      tried[i] = verdict.result === 'timeout' ? share : Infinity;
      if (verdict.result === 'unsolvable') shortcuts[i] = { ...shortcut, result: 'none' };
      offer(verdict.solution);
      options.onProgress?.(report());
    }
  }
  return report();
}
