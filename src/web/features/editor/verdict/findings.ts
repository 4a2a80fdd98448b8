import type { Move } from '../../../../engine/index.ts';
import { missedNeeds, solutionFailure } from '../../../../pack/solution.ts';
import type { Proof } from '../../../../pack/types.ts';
import { describeNeed } from '../../../../pack/wording.ts';
import type { Shortcut } from '../../../../solver/index.ts';
import { movesText } from '../../../ui/wording.ts';
import type { Search } from './use-search.ts';

export interface Finding {
  readonly tone: 'good' | 'bad' | 'unsure' | 'busy';
  readonly text: string;
  /** What shows it. */
  readonly moves?: readonly Move[] | null;
  /** Of the stored solution: it wins, whether or not it meets the needs. */
  readonly wins?: true;
}

/** The stored solution is replayed on the page's thread, between strokes. */
const REPLAY_MILLISECONDS = 200;

/** Finishes a sentence about a win that `miau check` would refuse as the solution. */
export function missedNeed(
  { level, needs = [] }: Proof,
  moves: readonly Move[],
  tick?: () => void,
): string | undefined {
  const need = missedNeeds(level, moves, needs, tick).at(0);
  return need && `misses the need to ${describeNeed(need)}`;
}

/** The shortest win that the solver has found and that meets every need. */
export function storableWin(proof: Proof, { verdict, shortcuts = [] }: Search): readonly Move[] | undefined {
  return [verdict?.solution, ...shortcuts.map(({ solution }) => solution)]
    .flatMap((moves) => (moves ? [moves] : []))
    .sort((a, b) => a.length - b.length)
    .find((moves) => missedNeed(proof, moves) === undefined);
}

export function storedFinding(proof: Proof): Finding {
  const { level, solution: moves } = proof;
  if (!moves?.length) return { tone: 'unsure', text: 'No solution is stored' };
  const deadline = performance.now() + REPLAY_MILLISECONDS;
  const tooLong = new Error('The stored solution is too long to replay after each edit');
  const tick = (): void => {
    if (performance.now() > deadline) throw tooLong;
  };
  try {
    const failure = solutionFailure(level, moves, tick);
    if (failure) return { tone: 'bad', text: `The stored solution ${failure}`, moves };
    const miss = missedNeed(proof, moves, tick);
    if (miss) return { tone: 'bad', text: `The stored solution ${miss}`, moves, wins: true };
    return {
      tone: 'good',
      text: `The stored solution wins in ${movesText(moves.length)}`,
      moves,
      wins: true,
    };
  } catch (error) {
    if (error === tooLong) return { tone: 'unsure', text: tooLong.message };
    throw error;
  }
}

export function verdictFinding({ verdict, failed }: Search, stored: Finding): Finding {
  if (failed) return { tone: 'unsure', text: 'The solver could not run' };
  if (!verdict) return { tone: 'busy', text: 'Solving…' };
  if (verdict.result === 'unsolvable') return { tone: 'bad', text: 'Unsolvable' };
  const known = stored.wins ? stored.moves : null;
  const moves = known && known.length < (verdict.solution?.length ?? Infinity) ? known : verdict.solution;
  if (moves) {
    return {
      tone: 'good',
      text: `Solvable in ${movesText(moves.length)}${verdict.shortest ? '' : ' or fewer'}`,
      moves,
    };
  }
  return {
    tone: 'unsure',
    text: `Unknown: the solver ran out of ${verdict.result === 'timeout' ? 'time' : 'memory'}`,
  };
}

export function shortcutFinding(shortcut: Shortcut): Finding {
  const { result, solution: moves } = shortcut;
  const need = 'avoid' in shortcut ? describeNeed(shortcut.avoid) : null;
  if (moves) {
    const how = need ? `does not ${need}` : 'is much shorter than the stored one';
    return { tone: 'bad', text: `Shortcut: a win in ${movesText(moves.length)} ${how}`, moves };
  }
  if (result === 'none')
    return { tone: 'good', text: need ? `Every win must ${need}` : 'No win is much shorter' };
  return {
    tone: 'unsure',
    text: `Unknown whether ${need ? `every win must ${need}` : 'a win is much shorter'}`,
  };
}
