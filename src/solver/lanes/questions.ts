import { readNeed, type Move, type Simulation } from '../../engine/search/index.ts';
import { takes, type Loophole, type Shortcut } from '../loopholes.ts';
import type { SearchOptions, Verdict } from '../types.ts';

type Limits = Pick<SearchOptions, 'shortest' | 'avoid' | 'maxMoves'>;

export interface Asked {
  /** Asks for a win. With shortcuts to seek, it may have no `avoid` or `maxMoves`. */
  readonly win?: Limits;
  /** From `shortcutsToSeek`. */
  readonly shortcuts?: readonly Shortcut[];
}

/** Whether there is a win within some limits. */
export interface Question {
  readonly limits: Limits;
  solution: readonly Move[] | null;
  /** The question whose search found the solution, and is the one to tidy it. */
  finder?: Question;
  /** Whether nothing shorter exists or, without a solution, nothing at all. */
  isProved: boolean;
  isSettled: boolean;
}

function questionOf(limits: Limits, solution: Question['solution'] = null): Question {
  return { limits, solution, isProved: false, isSettled: solution !== null };
}

/** What is asked of one position, and what each answer says of the others. */
export class Questions {
  readonly start: Simulation;
  readonly win: Question | undefined;
  /** The win comes first. */
  readonly all: readonly Question[];
  readonly #loopholes = new Map<Question, Loophole>();

  constructor(start: Simulation, { win, shortcuts = [] }: Asked) {
    this.start = start.clone();
    this.win = win && questionOf({ ...win, avoid: win.avoid && readNeed(win.avoid, start.level) });
    for (const { result: _result, solution, ...loophole } of shortcuts)
      this.#loopholes.set(questionOf(loophole, solution), loophole);
    this.all = [...(this.win ? [this.win] : []), ...this.#loopholes.keys()];
  }

  get shortcuts(): Shortcut[] {
    return [...this.#loopholes].map(([{ solution, isProved }, loophole]) => ({
      ...loophole,
      result: solution ? 'found' : isProved ? 'none' : 'unknown',
      solution,
    }));
  }

  /** Takes in what a search for this question has come to. A win through one loophole often goes through others. */
  learn(question: Question, { result, solution, shortest }: Verdict): void {
    if (solution && solution.length < (question.solution?.length ?? Infinity)) {
      for (const other of this.all) {
        if (solution.length >= (other.solution?.length ?? Infinity)) continue;
        const loophole = other === question ? undefined : this.#loopholes.get(other);
        if (loophole && !takes(this.start, solution, loophole)) continue;
        other.solution = solution;
        other.finder = question;
      }
    }
    if (!shortest && result !== 'unsolvable') return;
    const fewestMoves = solution?.length ?? Infinity;
    const ruledOut =
      question === this.win
        ? this.all.filter(({ limits: { maxMoves = Infinity } }) => !solution || maxMoves < fewestMoves)
        : [];
    for (const proved of [question, ...ruledOut]) proved.isProved = proved.isSettled = true;
  }
}
