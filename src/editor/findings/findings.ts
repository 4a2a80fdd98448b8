import type { Move, Need } from '../../engine/index.ts';
import {
  missedNeeds,
  replayWithin,
  solutionFailure,
  type SolutionFailure,
  type Tick,
} from '../../pack/solution.ts';
import type { Proof } from '../../pack/types.ts';
import { describeNeed } from '../../pack/messages.ts';
import type { Shortcut } from '../../solver/index.ts';
import { count } from '../../text/index.ts';
import type { Answers } from './search.ts';

export type Tone = 'good' | 'bad' | 'unsure' | 'busy';

export interface Finding {
  readonly tone: Tone;
  readonly text: string;
  /** What shows it. */
  readonly moves?: readonly Move[] | null;
  /** Of the stored solution: it wins, whether or not it meets the needs. */
  readonly wins?: true;
  /** Lines in smaller type. */
  readonly notes?: readonly string[];
  /** Whether the list of ideas has these very moves. */
  readonly isShownAsIdea?: boolean;
}

export interface Findings {
  readonly verdict: Finding;
  readonly others: readonly Finding[];
  /** Of the others. */
  readonly mostPressing: Finding;
}

/** Stored moves are replayed on the page's thread, between strokes. */
const REPLAY_MILLISECONDS = 200;
const URGENCY: readonly Tone[] = ['bad', 'busy', 'unsure', 'good'];

const FAILURES: Record<SolutionFailure['code'], (failure: SolutionFailure) => string> = {
  'solution-wins-early': ({ move, moves }) => `The stored solution wins early, on move ${move} of ${moves}`,
  'solution-destroys': ({ move, moves }) =>
    `The stored solution destroys the level, on move ${move} of ${moves}`,
  'solution-transforms': ({ move, moves }) =>
    `The stored solution turns the level into something else, on move ${move} of ${moves}`,
  'solution-loops': ({ move, moves }) =>
    `The stored solution ends in an infinite loop, on move ${move} of ${moves}`,
  'solution-too-complex': ({ move, moves }) =>
    `The stored solution makes the level too complex, on move ${move} of ${moves}`,
  'solution-loses': ({ move, moves }) =>
    `The stored solution loses, on move ${move} of ${moves}: nothing is YOU from then on`,
  'solution-falls-short': ({ moves }) => `The stored solution does not win after its ${count(moves, 'move')}`,
};

/** The need for which `miau check` would refuse this win as the solution. */
export function missedNeed(
  { level, needs = [] }: Proof,
  moves: readonly Move[],
  tick?: () => void,
): Need | undefined {
  return missedNeeds(level, moves, needs, tick).at(0);
}

/** Why `miau check` would refuse a playtest's win as the solution, if it would. `proof` stands as a new player finds it. */
export function whyNotStorable(proof: Proof, moves: readonly Move[]): string | undefined {
  if (proof.written && solutionFailure(proof.level, moves)) return 'These moves do not win for a new player.';
  const missed = missedNeed(proof, moves);
  return missed && `This win misses the need to ${describeNeed(missed)}.`;
}

export function winsIn({ verdict, shortcuts = [] }: Answers): (readonly Move[])[] {
  return [verdict, ...shortcuts].flatMap((answer) => (answer?.solution ? [answer.solution] : []));
}

/** The shortest win that the solver has found and that meets every need. */
export function storableWin(proof: Proof, answers: Answers): readonly Move[] | undefined {
  return winsIn(answers)
    .sort((a, b) => a.length - b.length)
    .find((moves) => missedNeed(proof, moves) === undefined);
}

/** What a replay gives, or undefined if it would hold up the page. */
export function inTime<Result>(replay: (tick: Tick) => Result): Result | undefined {
  return replayWithin(REPLAY_MILLISECONDS, replay);
}

export function storedFinding(proof: Proof): Finding {
  const { level, solution: moves } = proof;
  if (!moves?.length) return { tone: 'unsure', text: 'No solution is stored' };
  const finding = inTime((tick): Finding => {
    const failure = solutionFailure(level, moves, tick);
    if (failure) return { tone: 'bad', text: FAILURES[failure.code](failure), moves };
    const missed = missedNeed(proof, moves, tick);
    const text = missed
      ? `The stored solution misses the need to ${describeNeed(missed)}`
      : `The stored solution wins in ${count(moves.length, 'move')}`;
    return { tone: missed ? 'bad' : 'good', text, moves, wins: true };
  });
  return finding ?? { tone: 'unsure', text: 'The stored solution is too long to replay after each edit' };
}

function verdictFinding({ verdict, failed, paused }: Answers, stored: Finding): Finding {
  if (failed) return { tone: 'unsure', text: 'The solver could not run' };
  if (!verdict) return { tone: 'busy', text: 'Solving…' };
  if (verdict.result === 'unsolvable') return { tone: 'bad', text: 'Unsolvable' };
  const known = stored.wins ? stored.moves : null;
  const moves = known && known.length < (verdict.solution?.length ?? Infinity) ? known : verdict.solution;
  if (moves) {
    const length = count(moves.length, 'move');
    const text = verdict.shortest ? `Solvable in ${length}` : `Solvable in ${length} or fewer`;
    return { tone: 'good', text, moves };
  }
  if (paused === 'stopped') return { tone: 'unsure', text: 'Unknown: stopped' };
  if (verdict.result === 'timeout') return { tone: 'unsure', text: 'Unknown: out of time' };
  return { tone: 'unsure', text: 'Unknown: out of memory' };
}

function needFinding({ result, solution: moves }: Shortcut, need: string): Finding {
  if (moves) {
    return { tone: 'bad', text: `Shortcut: a win in ${count(moves.length, 'move')} does not ${need}`, moves };
  }
  if (result === 'none') return { tone: 'good', text: `Every win must ${need}` };
  return { tone: 'unsure', text: `Unknown whether every win must ${need}` };
}

function lengthFinding({ result, solution: moves }: Shortcut): Finding {
  if (moves) {
    const text = `Shortcut: a win in ${count(moves.length, 'move')} is much shorter than the stored one`;
    return { tone: 'bad', text, moves };
  }
  if (result === 'none') return { tone: 'good', text: 'No win is much shorter' };
  return { tone: 'unsure', text: 'Unknown whether a win is much shorter' };
}

export function ranked(verdict: Finding, others: readonly Finding[]): Findings {
  const [mostPressing] = others.toSorted((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone));
  return { verdict, others, mostPressing };
}

/** `stored` is the proof's `storedFinding`, which costs a replay and so is the caller's to keep. */
export function findingsOf(proof: Proof, answers: Answers, stored: Finding): Findings {
  const shortcuts = (answers.shortcuts ?? []).map((shortcut) =>
    'avoid' in shortcut ? needFinding(shortcut, describeNeed(shortcut.avoid)) : lengthFinding(shortcut),
  );
  // A solution that misses a need is itself a shortcut, and it is the board that wants mending.
  const others = stored.wins && stored.tone === 'bad' ? [...shortcuts, stored] : [stored, ...shortcuts];
  if (proof.needs && !answers.shortcuts && !answers.failed)
    others.push({ tone: 'busy', text: 'Looking for shortcuts…' });
  return ranked(verdictFinding(answers, stored), others);
}
