import { opposite } from '../engine/headings.ts';
import { EMPTY_NOUN, LEVEL_NOUN } from '../engine/names.ts';
import type { Board } from '../engine/state/board.ts';
import type { Thing } from '../engine/state/thing.ts';
import {
  BONUS,
  DEFEAT,
  DROPS,
  EATS,
  END,
  FALL,
  FLOAT,
  HOT,
  MELT,
  MORE,
  OPEN,
  PULL,
  PUSH,
  SAFE,
  SHIFT,
  SHUT,
  SINK,
  SLEEP,
  STEERED,
  STOP,
  SWAP,
  TELE,
  WEAK,
  WIN,
  WORD,
  YOU,
} from '../engine/traits.ts';

const SOLID = STOP | PUSH | PULL;
/** A walker with one of these does something to whatever it meets. */
const TOUCHY = SINK | WEAK | EATS | SWAP;
const MAY_WALK = YOU | SOLID | TOUCHY | FLOAT | SAFE | DROPS | STEERED | HOT | MELT | OPEN | SHUT;
const INERT = FLOAT | SAFE | DROPS | STEERED | SLEEP | WORD;
const NEEDS_ONE_LAYER =
  SINK | DEFEAT | HOT | MELT | WIN | WEAK | OPEN | SHUT | SHIFT | TELE | BONUS | END | EATS;

// What a cell is to the walker. A cell takes the highest value of the things in it.
const PLAIN = 0;
const EVENTFUL = 1;
const WALL = 2;

/** An action is an input played after walking to a cell. Cell 0 means no walk. */
export function actionOf(cell: number, input: number): number {
  return cell * 8 + input;
}

export function cellOf(action: number): number {
  return action >> 3;
}

export function inputOf(action: number): number {
  return action & 7;
}

/** Whether no rule is about vacant cells or the level, and none has conditions. */
export function hasOrdinaryRules({ rules }: Board): boolean {
  return (
    !rules.hasConditions && rules.possible[EMPTY_NOUN] === 0 && (rules.possible[LEVEL_NOUN] & ~STOP) === 0
  );
}

/** The one thing that is YOU, if under these rules its steps over plain cells can affect nothing else. */
export function loneWalker(board: Board): Thing | null {
  if (!hasOrdinaryRules(board)) return null;
  let walker: Thing | null = null;
  for (const noun of board.rules.nounsWith(YOU)) {
    const first = board.grid.oldest[noun];
    if (!first) continue;
    if (walker || first.younger) return null;
    walker = first;
  }
  if (!walker) return null;
  const traits = board.rules.possible[walker.noun];
  // A solid walker may be all that holds something back.
  const mayHoldBack = (traits & SOLID) !== 0 && (board.rules.given & (FALL | MORE | SHIFT)) !== 0;
  return (traits & ~MAY_WALK) !== 0 || mayHoldBack || walker.isTile ? null : walker;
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
  private readonly byNoun: Uint8Array;
  private stamp = 0;
  private readonly board: Board;

  constructor(board: Board) {
    const { size } = board.geometry;
    this.board = board;
    this.cells = new Int32Array(size);
    this.distance = new Int32Array(size);
    this.enteredBy = new Uint8Array(size);
    this.judgedIn = new Int32Array(size);
    this.judgement = new Uint8Array(size);
    this.byNoun = new Uint8Array(board.setting.lexicon.nouns.length);
  }

  /** Returns false, and finds nothing, if the walker's own cell is not plain. */
  flood(walker: Thing): boolean {
    const { cells, distance, judgedIn, judgement } = this;
    const { offsets } = this.board.geometry;
    this.judgeNouns(walker);
    if (this.judge(walker.cell) !== PLAIN) return false;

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
          if ((judgement[next] = this.judge(next)) === PLAIN) {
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

  private judgeNouns(walker: Thing): void {
    const { possible } = this.board.rules;
    const own = possible[walker.noun];
    const unless = (trait: number, partner: number): number => ((own & partner) === 0 ? trait : 0);
    const harmless = INERT | unless(HOT, MELT) | unless(MELT, HOT) | unless(OPEN, SHUT) | unless(SHUT, OPEN);
    for (let noun = 0; noun < possible.length; noun++) {
      const apart = ((possible[noun] ^ own) & FLOAT) !== 0 ? NEEDS_ONE_LAYER : 0;
      const traits = possible[noun] & ~(harmless | apart);
      if ((own & TOUCHY) !== 0) this.byNoun[noun] = EVENTFUL;
      else this.byNoun[noun] = traits === 0 ? PLAIN : traits === STOP ? WALL : EVENTFUL;
    }
    this.byNoun[walker.noun] = PLAIN;
    // Bumping into the edge breaks a WEAK walker.
    this.byNoun[EMPTY_NOUN] = (own & WEAK) !== 0 ? EVENTFUL : WALL;
  }

  private judge(cell: number): number {
    const { geometry, grid, rules } = this.board;
    if (geometry.isEdge[cell] === 1) return this.byNoun[EMPTY_NOUN];
    let value = PLAIN;
    for (let thing = grid.top[cell]; thing; thing = thing.below)
      value = Math.max(value, this.byNoun[thing.noun]);
    return value === PLAIN && (rules.given & PULL) !== 0 && this.isBesidePull(cell) ? EVENTFUL : value;
  }

  private isBesidePull(cell: number): boolean {
    const { geometry, grid, rules } = this.board;
    for (let heading = 0; heading < 4; heading++) {
      for (let thing = grid.top[cell + geometry.offsets[heading]]; thing; thing = thing.below) {
        if ((rules.possible[thing.noun] & (PULL | YOU)) === PULL) return true;
      }
    }
    return false;
  }
}
