import { readNeed, type Move, type Need, type Simulation } from '../engine/search/index.ts';
import { wins } from './replay.ts';

/** What an author meant a level to take. A `Proof` is one. */
export interface Intent {
  readonly needs?: Need | readonly Need[];
  readonly solution?: readonly Move[];
}

/** A win that the author did not mean: one that dodges a need, or a much shorter one. */
export type Loophole = { readonly avoid: Need } | { readonly maxMoves: number };

export type Shortcut = Loophole & {
  /** `none` is proved. `unknown` decides nothing. */
  readonly result: 'found' | 'none' | 'unknown';
  readonly solution: readonly Move[] | null;
};

const FEWEST_MOVES_SAVED = 6;

/** The most moves of a win that is much shorter than one of this length. */
export function muchShorterThan(length: number): number {
  return Math.min(Math.floor((length * 2) / 3), length - FEWEST_MOVES_SAVED);
}

export function takes(start: Simulation, moves: readonly Move[], loophole: Loophole): boolean {
  if ('avoid' in loophole) return wins(start, moves, loophole.avoid);
  return moves.length <= loophole.maxMoves && wins(start, moves);
}

/** One for each need and one for a shorter win, as far as the stored solution and `known` wins answer them. */
export function shortcutsToSeek(
  start: Simulation,
  { needs = [], solution = [] }: Intent,
  known: readonly (readonly Move[])[] = [],
): Shortcut[] {
  const loopholes: Loophole[] = [needs].flat().map((need) => ({ avoid: readNeed(need, start.level) }));
  const maxMoves = muchShorterThan(solution.length);
  // A solution that fails is no measure of length.
  if (maxMoves > 0 && wins(start, solution)) loopholes.push({ maxMoves });
  const shortestFirst = [solution, ...known].sort((a, b) => a.length - b.length);
  return loopholes.map((loophole) => {
    const found = shortestFirst.find((moves) => takes(start, moves, loophole));
    return { ...loophole, result: found ? 'found' : 'unknown', solution: found ?? null };
  });
}
