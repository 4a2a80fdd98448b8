import { MOVES, type Move } from '../../engine/search/index.ts';
import { OutOfMemory, type Steps } from '../budget.ts';
import { Finder } from '../finder/finder.ts';
import { AnyWin, type Taste } from '../finder/taste.ts';
import { USUAL_WEIGHTS } from '../finder/weights.ts';
import { seedOf, type Quest } from '../quest.ts';
import { searchByLength } from '../shortest.ts';
import { Space } from '../space.ts';
import { within } from '../turns.ts';
import { rework } from './rework.ts';
import { ShorterWin } from './shorter-win.ts';

/** The most work for one go at each way to tidy, for each move of the win. */
const WORK_PER_MOVE = { rework: 8_000, detours: 1_500, finder: 2_500 };
/** No round starts after so much work, and as much again as the win took to find. */
const MOST_WORK = 2_500_000;
const MOST_IDLE_ROUNDS = 2;
/** The most actions that a search for detours strays from the win. */
const MOST_STRAY = 4;
/** A win by another idea may be this much longer than the best, before it is reworked. */
const OTHERS_SLACK = 1.25;

/** Shortens one win, and reports each gain. */
export class Tidier {
  private readonly quest: Quest;
  private readonly onWin: (moves: readonly Move[]) => void;
  private best: readonly Move[];

  constructor(quest: Quest, win: readonly Move[], onWin: (moves: readonly Move[]) => void) {
    this.quest = quest;
    this.best = win;
    this.onWin = onWin;
  }

  /** Takes out what the win does not need, and leaves its plan as it is. */
  *trim(): Steps {
    yield* this.spend(WORK_PER_MOVE.rework, rework(this.quest, this.best, this.hear));
    yield* this.spend(WORK_PER_MOVE.detours, this.cutDetours());
  }

  /** Looks for better ideas, and for better layouts of the best idea, for as long as that pays. */
  *rethink(): Steps {
    const { budget } = this.quest;
    const last = 2 * budget.work + MOST_WORK;
    for (let [round, idle] = [0, 0]; idle < MOST_IDLE_ROUNDS && budget.work < last; round++) {
      const { length } = this.best;
      yield* this.spend(
        WORK_PER_MOVE.finder,
        this.find(-1 - round, new AnyWin(USUAL_WEIGHTS, Math.ceil(length * OTHERS_SLACK))),
      );
      yield* this.spend(WORK_PER_MOVE.finder, this.find(-1 - round, new ShorterWin(this.best)));
      idle = this.best.length === length ? idle + 1 : 0;
      if (idle === 0) yield* this.trim();
    }
  }

  private readonly hear = (moves: readonly Move[]): void => {
    if (moves.length < this.best.length) this.onWin((this.best = moves));
  };

  /** A way that runs out of memory leaves the others to try. */
  private *spend(workPerMove: number, steps: Steps): Steps {
    try {
      yield* within(this.quest.budget, workPerMove * this.best.length, steps);
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
    }
  }

  private find(round: number, taste: Taste): Steps {
    const { quest, hear } = this;
    return Finder.running(
      quest,
      { seed: seedOf(quest, round), grain: 'barriers', taste },
      function* (finder): Steps {
        const isGuided = taste instanceof ShorterWin;
        if (isGuided) taste.lead(finder);
        for (;;) {
          if (quest.budget.mustPause) yield;
          const moves = finder.visit();
          if (!moves) continue;
          taste.limit = moves.length;
          hear(moves);
          if (!isGuided) yield* rework(quest, moves, hear);
        }
      },
    );
  }

  /** A search in order of length that keeps near the win. */
  private cutDetours(): Steps {
    return Space.using(this.quest, (space) => this.searchNear(space));
  }

  private *searchNear(space: Space): Steps {
    for (let mostStray = 1; mostStray <= MOST_STRAY;) {
      const { length } = this.best;
      yield* searchByLength(
        space,
        () => this.best.length,
        { keys: this.keysAlong(space), mostStray },
        this.hear,
      );
      if (this.best.length === length) mostStray++;
    }
  }

  private keysAlong(space: Space): Set<number> {
    const { board, budget } = space;
    space.restart(false);
    return new Set(
      this.best.map((move) => {
        budget.countTurn();
        board.play(MOVES.indexOf(move), null);
        board.enter();
        return board.key[0];
      }),
    );
  }
}
