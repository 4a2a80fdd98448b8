import { opposite, TRAITS, type Rules, type SearchBoard, type ThingView } from '../engine/search/index.ts';
import { EVENTFUL, groundOf, PLAIN, type Ground } from './ground.ts';

/** An action is an input played after walking to a cell. Cell 0 means no walk, so an input is an action too. */
function actionOf(cell: number, input: number): number {
  return cell * 32 + input;
}

export function cellOf(action: number): number {
  return action >> 5;
}

export function inputOf(action: number): number {
  return action & 31;
}

/** The cells that a lone walker can reach with nothing else happening, and the ways out of them. */
export class Region {
  /** Nearest first. */
  readonly cells: Int32Array;
  cellCount = 0;
  /** The same wherever in the region the walker stands. */
  firstCell = 0;
  /** The steps that may do more than walk. */
  readonly exits: number[] = [];
  exitCount = 0;
  /** By cell: the length of the shortest walk there. */
  readonly distance: Int32Array;

  private readonly enteredBy: Uint8Array;
  private readonly judgedIn: Int32Array;
  private readonly judgement: Uint8Array;
  /** By rules, then by the walker's noun. */
  private readonly grounds = new WeakMap<Rules, (Ground | null | undefined)[]>();
  private stamp = 0;
  private readonly board: SearchBoard;

  constructor(board: SearchBoard) {
    const { size } = board.geometry;
    this.board = board;
    this.cells = new Int32Array(size);
    this.distance = new Int32Array(size);
    this.enteredBy = new Uint8Array(size);
    this.judgedIn = new Int32Array(size);
    this.judgement = new Uint8Array(size);
  }

  /** The one thing that the player steers, if under these rules its steps over plain cells can affect nothing else. */
  loneWalker(): ThingView | null {
    const { rules, oldest, keepsPast } = this.board;
    if (keepsPast || rules.gives(TRAITS.YOU2) || rules.gives(TRAITS.SELECT)) return null;
    let walker: ThingView | null = null;
    for (const noun of rules.nounsWith(TRAITS.CONTROL)) {
      const first = oldest[noun];
      if (!first) continue;
      if (walker || first.younger) return null;
      walker = first;
    }
    return walker && !walker.isTile && this.groundFor(walker) ? walker : null;
  }

  /** Returns false, and finds nothing, if the walker's own cell is not plain. */
  flood(walker: ThingView): boolean {
    const { cells, distance, judgedIn, judgement } = this;
    const { offsets } = this.board.geometry;
    const ground = this.groundFor(walker)!;
    if (this.judge(ground, walker.cell) !== PLAIN) return false;

    const stamp = ++this.stamp;
    judgedIn[walker.cell] = stamp;
    judgement[walker.cell] = PLAIN;
    distance[walker.cell] = 0;
    cells[0] = walker.cell;
    let count = 1;
    let firstCell = walker.cell;
    this.exitCount = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      for (let heading = 0; heading < 4; heading++) {
        const next = cell + offsets[heading];
        if (judgedIn[next] !== stamp) {
          judgedIn[next] = stamp;
          if ((judgement[next] = this.judge(ground, next)) === PLAIN) {
            distance[next] = distance[cell] + 1;
            this.enteredBy[next] = heading;
            cells[count++] = next;
            if (next < firstCell) firstCell = next;
          }
        }
        if (judgement[next] === EVENTFUL) this.exits[this.exitCount++] = actionOf(cell, heading);
      }
    }
    this.cellCount = count;
    this.firstCell = firstCell;
    return true;
  }

  /** The headings of the shortest walk to a cell of the latest flood. */
  pathTo(cell: number): number[] {
    const headings: number[] = [];
    for (
      let at = cell;
      this.distance[at] > 0;
      at += this.board.geometry.offsets[opposite(this.enteredBy[at])]
    ) {
      headings.push(this.enteredBy[at]);
    }
    return headings.reverse();
  }

  private groundFor({ noun }: ThingView): Ground | null {
    const { rules, oldest } = this.board;
    let byWalker = this.grounds.get(rules);
    if (!byWalker) this.grounds.set(rules, (byWalker = []));
    if (byWalker[noun] === undefined) byWalker[noun] = groundOf(rules, oldest.length, noun);
    return byWalker[noun];
  }

  private judge({ within, beside, edge }: Ground, cell: number): number {
    const { geometry, top } = this.board;
    if (geometry.isEdge[cell] === 1) return edge;
    let value = PLAIN;
    for (let thing = top[cell]; thing; thing = thing.below) value = Math.max(value, within[thing.noun]);
    if (value !== PLAIN || !beside) return value;
    for (let heading = 0; heading < 4; heading++) {
      for (let thing = top[cell + geometry.offsets[heading]]; thing; thing = thing.below) {
        if (beside[thing.noun]) return EVENTFUL;
      }
    }
    return PLAIN;
  }
}
