import { MOVES, SearchBoard, type Move } from '../../engine/search/index.ts';
import { Allowance, type Budget, type Steps } from '../budget.ts';
import { Hands } from '../finder/hands.ts';
import { Terrain } from '../finder/terrain.ts';
import { IntList } from '../int-list.ts';
import type { Quest } from '../quest.ts';
import { redo, scriptOf, sharesLoad, type Deed } from './script.ts';

/** A deed that cannot be done may have served only one that was left out. */
const MOST_FAILURES = 2;
/** An attempt that is so many moves over is given up. */
const MOST_EXCESS = 20;
const FARTHEST_SHIFT = 4;
const MOST_CUT = 12;

/** Ways to change the deeds that are left, each of which does something about the first. */
function* editsOf(deeds: readonly Deed[], isThorough: boolean): Generator<readonly Deed[]> {
  const [first, ...rest] = deeds;
  for (let cut = deeds.length - 1; cut > 0; cut = isThorough || cut < 4 ? cut - 1 : Math.ceil(cut / 2))
    yield deeds.slice(cut);
  const alike = rest.filter((deed) => sharesLoad(deed, first));
  for (const count of new Set([alike.length, alike.length - 1, 1]))
    if (count > 0 && count <= alike.length)
      yield rest.filter((deed) => !alike.slice(0, count).includes(deed));
  yield deeds;
  if (!isThorough) return;
  for (let shift = 1; shift <= FARTHEST_SHIFT && shift < rest.length; shift++) {
    yield [...rest.slice(0, shift), first, ...rest.slice(shift)];
    if (shift > 1) yield [deeds[shift], ...deeds.slice(0, shift), ...deeds.slice(shift + 1)];
  }
}

/** Shortens a win by leaving out and reordering its deeds, and doing the rest by the shortest ways. */
class Reworker {
  private readonly board: SearchBoard;
  private readonly hands: Hands;
  private readonly budget: Budget;
  private readonly onWin: (moves: Move[]) => void;
  private best: readonly number[];

  constructor({ start, budget, avoid }: Quest, moves: readonly Move[], onWin: (moves: Move[]) => void) {
    // It saves no positions.
    this.board = new SearchBoard(start, new IntList(new Allowance(budget)));
    this.hands = new Hands(this.board, new Terrain(this.board), budget, avoid);
    this.budget = budget;
    this.onWin = onWin;
    this.best = moves.map((move) => MOVES.indexOf(move));
  }

  *run(): Steps {
    for (let isThorough = false; ;) {
      const { length } = this.best;
      yield* this.editDeeds(isThorough);
      if (isThorough) yield* this.cutInputs();
      if (this.best.length === length && isThorough) return;
      isThorough ||= this.best.length === length;
    }
  }

  private *editDeeds(isThorough: boolean): Steps {
    const { board, hands } = this;
    const start = hands.mark();
    let deeds = scriptOf(board, hands, this.best);
    for (let at = 0; at < deeds.length;) {
      for (const { inputs } of deeds.slice(0, at)) for (const input of inputs) hands.press(input);
      // Where timing matters, or several things answer, a walk that is planned anew may spoil what follows.
      const isDelicate = !board.isAtRest() || !this.replans(deeds.slice(at));
      let isBetter = false;
      for (const edit of editsOf(deeds.slice(at), isThorough)) {
        if (this.budget.mustPause) yield;
        isBetter =
          this.attempt(() => this.perform(edit, edit.length)) ||
          (isDelicate && this.attempt(() => this.perform(edit, 1)));
        if (isBetter) break;
      }
      hands.finish(start);
      if (isBetter) deeds = scriptOf(board, hands, this.best);
      else at++;
    }
  }

  /** Leaves out short runs of inputs, which is all that can be done where no plan holds. */
  private *cutInputs(): Steps {
    const { hands } = this;
    const start = hands.mark();
    for (let at = 0; at < this.best.length; at++) {
      for (let cut = 1; cut <= MOST_CUT; cut++) {
        if (this.budget.mustPause) yield;
        const { best } = this;
        const playRest = (): void => {
          for (let index = at + cut; index < best.length && !hands.isOver; index++) hands.press(best[index]);
        };
        if (this.attempt(playRest)) cut--;
      }
      if (at < this.best.length) hands.press(this.best[at]);
    }
    hands.finish(start);
  }

  private replans(deeds: readonly Deed[]): boolean {
    return this.winOf(() => this.perform(deeds, deeds.length)) !== null;
  }

  /** The first so many deeds are planned anew, and the rest are played as they were. */
  private perform(deeds: readonly Deed[], replanned: number): void {
    const { board, hands } = this;
    let failures = 0;
    for (let index = 0; index < deeds.length && failures <= MOST_FAILURES; index++) {
      if (hands.isOver || hands.inputs.length > this.best.length + MOST_EXCESS) return;
      const mark = hands.mark();
      if (index >= replanned) for (const input of deeds[index].inputs) hands.press(input);
      else if (!redo(board, hands, deeds[index])) {
        failures++;
        hands.goBack(mark);
      }
    }
  }

  /** It leaves the board as it was. */
  private winOf(play: () => void): readonly number[] | null {
    const { hands } = this;
    const mark = hands.mark();
    play();
    return hands.finish(mark);
  }

  private attempt(play: () => void): boolean {
    const win = this.winOf(play);
    if (!win || win.length >= this.best.length) return false;
    this.best = win;
    this.onWin(win.map((input) => MOVES[input]));
    return true;
  }
}

/** Reports each shorter win that it makes of this one. */
export function rework(quest: Quest, moves: readonly Move[], onWin: (moves: Move[]) => void): Steps {
  return new Reworker(quest, moves, onWin).run();
}
