import { EMPTY_NOUN } from '../names.ts';
import type { Rulebook } from '../sentences/rulebook.ts';
import type { Board } from './board.ts';
import type { Thing } from './thing.ts';

/**
 * A look through the whole board for things that pass a test, which every asker takes up where the last
 * left off. So a crowd that asks one question costs one look, and not one each.
 */
export class Survey {
  /** Of the things already met, all that may still pass. */
  private readonly suspects = new Set<Thing>();
  private noun = -1;
  private next: Thing | null = null;
  private nextCell = 0;
  private mark: number;
  private readonly rules: Rulebook;
  private readonly seed: number;
  private readonly board: Board;
  private readonly mayPass: (noun: number) => boolean;
  private readonly passes: (thing: Thing) => boolean;

  constructor(board: Board, mayPass: (noun: number) => boolean, passes: (thing: Thing) => boolean) {
    this.board = board;
    this.mayPass = mayPass;
    this.passes = passes;
    this.mark = board.mark;
    this.rules = board.rules;
    this.seed = board.standing.seed;
  }

  /**
   * Takes in what has changed on the board, or returns false if the survey must start again. A local test
   * looks no further than the cells around a thing.
   */
  catchUp(isLocal: boolean): boolean {
    const { board } = this;
    if (board.mark === this.mark) return true;
    // A vacant cell takes its heading from the seed.
    const hasNewHeadings = board.standing.seed !== this.seed && board.rules.readsHeadings;
    if (!isLocal || board.rules !== this.rules || hasNewHeadings) return false;
    const { offsets, isEdge } = board.geometry;
    for (const changed of board.cellsChangedSince(this.mark)) {
      for (let column = changed - offsets[0]; column <= changed + offsets[0]; column += offsets[0]) {
        for (let cell = column - 1; cell <= column + 1; cell++)
          if (isEdge[cell] === 0) this.suspectAllIn(cell);
      }
    }
    this.mark = board.mark;
    return true;
  }

  /** Up to `enough` things that pass. `self` is not tested. */
  find(enough: number, self: Thing): Thing[] {
    const { suspects, board } = this;
    const found: Thing[] = [];
    if (suspects.size === 0) this.meetNext();
    // A set's loop also visits what is added on the way.
    for (const thing of suspects) {
      const isThere = thing.noun === EMPTY_NOUN ? board.grid.top[thing.cell] === null : thing.alive;
      if (thing !== self) {
        if (!isThere || !this.passes(thing)) suspects.delete(thing);
        else if (found.push(thing) === enough) break;
      }
      if (suspects.size <= found.length + Number(suspects.has(self))) this.meetNext();
    }
    return found;
  }

  private suspectAllIn(cell: number): void {
    const { grid } = this.board;
    for (let thing: Thing | null = grid.top[cell] ?? grid.vacancy(cell); thing; thing = thing.below) {
      this.board.looks++;
      if (this.mayPass(thing.noun)) this.suspects.add(thing);
    }
  }

  /** Adds one more suspect, if any is left: noun by noun, and oldest first. */
  private meetNext(): void {
    const { grid, geometry } = this.board;
    const { size } = this.suspects;
    while (this.suspects.size === size && this.noun < grid.oldest.length) {
      this.board.looks++;
      if (this.next) {
        this.suspects.add(this.next);
        this.next = this.next.younger;
      } else if (
        this.nextCell < geometry.cells.length &&
        this.noun === EMPTY_NOUN &&
        this.mayPass(EMPTY_NOUN)
      ) {
        const cell = geometry.cells[this.nextCell++];
        if (grid.top[cell] === null) this.suspects.add(grid.vacancy(cell));
      } else if (++this.noun < grid.oldest.length && grid.oldest[this.noun] && this.mayPass(this.noun)) {
        this.next = grid.oldest[this.noun];
      }
    }
  }
}
