import { readNeed, winsWithout, type Move, type Need, type Simulation } from '../../engine/search/index.ts';
import { wins } from '../replay.ts';
import type { Intent } from '../loopholes.ts';
import { keyOf, sentencesOf, timer, type Sentences, type SiftOptions } from './sentences.ts';

export interface ToldWin {
  readonly solution: readonly Move[];
  readonly sentences: Sentences;
}

/** One way to win, however it is walked. */
export interface Idea {
  /** Whether the stored solution is among its wins. */
  readonly stored: boolean;
  /** Each once, the shortest first. */
  readonly wins: readonly ToldWin[];
}

export interface Explanation {
  /** The stored solution's comes first, and the rest by their shortest wins. */
  readonly ideas: readonly Idea[];
  /** What the stored solution makes and breaks to win, and no need names yet. */
  readonly suggestedNeeds: readonly Need[];
}

/**
 * Equal for wins of one idea. The order of the changes plays no part. Nor does a sentence that only stops
 * things, which any clumsy walk leans on, or the use of one that is changed as well.
 */
function gistOf({ changes, uses }: Sentences): string {
  const leanedOn = uses.filter(
    (used) => !used.endsWith(' IS STOP') && changes.every(({ rule }) => rule !== used),
  );
  return [...new Set(changes.map(keyOf)), ...leanedOn].sort().join();
}

function needsFor({ changes }: Sentences, stated: readonly Need[]): Need[] {
  const known = new Set(stated.map((need) => JSON.stringify(need)));
  return changes
    .map(({ kind, rule }) => (kind === 'make' ? { make: rule } : { break: rule }))
    .filter((need) => known.size < known.add(JSON.stringify(need)).size);
}

/** Groups the stored solution and `others` by idea. Moves that do not win on the last of them are left out. */
export function explainWins(
  start: Simulation,
  { needs = [], solution }: Intent,
  others: readonly (readonly Move[])[],
  options: SiftOptions = {},
): Explanation {
  const stated = [needs].flat().map((need) => readNeed(need, start.level));
  // A stored solution may be of any length, and no search has had to replay it in time.
  const isQuick = solution && winsWithout(start, solution, [], timer(options));
  const distinct = new Map([...others, ...(isQuick ? [solution] : [])].map((moves) => [moves.join(), moves]));
  const told = [...distinct.values()]
    .filter((moves) => wins(start, moves))
    .sort((a, b) => a.length - b.length)
    .map((moves) => ({ solution: moves, sentences: sentencesOf(start, moves, options) }));
  const stored = told.find((win) => win.solution === solution);

  const groups = new Map<string, ToldWin[]>();
  for (const win of told) {
    const gist = gistOf(win.sentences);
    groups.set(gist, [...(groups.get(gist) ?? []), win]);
  }
  const ideas = [...groups.values()].map((group) => ({
    stored: group.some((win) => win === stored),
    wins: group,
  }));
  return {
    ideas: ideas.sort((a, b) => Number(b.stored) - Number(a.stored)),
    suggestedNeeds: stored?.sentences.sifted ? needsFor(stored.sentences, stated) : [],
  };
}
