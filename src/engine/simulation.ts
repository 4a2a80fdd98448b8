import { MOVES } from './headings.ts';
import { History } from './history.ts';
import { openBoard } from './opening.ts';
import { Board } from './state/board.ts';
import { hashOf } from './state/hash.ts';
import type { Position } from './state/position.ts';
import type {
  Cell,
  Claim,
  Entity,
  GameEvent,
  Level,
  LevelState,
  Move,
  Occupant,
  Rule,
  Status,
} from './types.ts';
import {
  anythingIsYou,
  describeCell,
  describeEntities,
  describeLevel,
  describeNoun,
  describeRules,
} from './view.ts';

export interface SimulationOptions {
  /** False runs every phase and reads the board from nothing each time: slow, and the same in effect. */
  readonly optimised?: boolean;
}

/** The index of a move in `MOVES`. */
function inputOf(move: Move): number {
  const input =
    move === 'R' ? 0 : move === 'D' ? 1 : move === 'L' ? 2 : move === 'U' ? 3 : MOVES.indexOf(move);
  if (input >= 0) return input;
  throw new TypeError(`A move is U, D, L, R or W, or one such as R' for YOU2, not ${JSON.stringify(move)}.`);
}

/** The moves that stand, the latest first. Clones share it. */
interface Trail {
  readonly move: Move;
  readonly earlier: Trail | null;
}

/** One level in play. */
export class Simulation {
  readonly level: Level;
  /** @internal */
  readonly board: Board;
  private readonly opening: Position;
  private readonly history: History;
  /** The turns of the simulation that this one was cloned from. */
  private turnsBefore = 0;
  private trail: Trail | null = null;

  /** The second form makes a clone. */
  constructor(source: Level | Simulation, options: SimulationOptions = {}) {
    if (source instanceof Simulation) {
      const start = source.board.position();
      this.level = source.level;
      this.board = new Board(source.board.setting, start);
      this.opening = source.opening;
      this.history = new History(this.board, start);
      this.turnsBefore = source.turn;
      this.trail = source.trail;
    } else {
      this.level = source;
      ({ board: this.board, opening: this.opening } = openBoard(source, options.optimised));
      this.history = new History(this.board, this.opening);
    }
  }

  get status(): Status {
    return this.board.standing.status;
  }

  /** The number of turns that changed something and were not undone. */
  get turn(): number {
    return this.turnsBefore + this.history.length;
  }

  /** Plays one turn and returns its events in order. Once play has ended it does nothing. */
  step(move: Move): readonly GameEvent[] {
    const input = inputOf(move);
    const events: GameEvent[] = [];
    const { length } = this.history;
    if (this.status === 'playing') this.history.play(input, events);
    if (this.history.length > length) this.trail = { move, earlier: this.trail };
    return events;
  }

  /** Takes back the last turn that changed something. Returns false if there is none. */
  undo(): boolean {
    if (!this.history.undo()) return false;
    this.trail = this.trail!.earlier;
    return true;
  }

  /** Goes back to the start of the level, and forgets the turns played. */
  reset(): void {
    this.history.restart(this.opening);
    this.turnsBefore = 0;
    this.trail = null;
  }

  /** @internal Those that lead here from the start of the level, one for each turn. */
  moves(): Move[] {
    const moves: Move[] = [];
    for (let step = this.trail; step; step = step.earlier) moves.push(step.move);
    return moves.reverse();
  }

  /** Whether an object, a vacant cell or the level itself answers to the player. */
  anythingIsYou(): boolean {
    return anythingIsYou(this.described);
  }

  /** Oldest first. */
  entities(): Entity[] {
    return describeEntities(this.described);
  }

  /** The rules spelled on the board, repeats included, from the top down. */
  rules(): Rule[] {
    return describeRules(this.described);
  }

  /** What is in a cell, lowest first, and which sentences hold for it. Nothing is outside the board. */
  occupants(cell: Cell): Occupant[] {
    return describeCell(this.described, cell);
  }

  /** What the rules say of a noun, conditions aside. */
  claimsOn(noun: string): Claim[] {
    return describeNoun(this.described, noun);
  }

  levelState(): LevelState {
    return describeLevel(this.described);
  }

  /** An independent copy of this position. It cannot undo the turns before it. */
  clone(): Simulation {
    return new Simulation(this);
  }

  /** Differs for any two positions of one level that can play differently. IDs play no part. */
  hash(): string {
    return hashOf(this.board);
  }

  /** @internal Equal also where like things have changed places, so positions that share it mostly play alike. */
  likeness(): string {
    return hashOf(this.board, false);
  }

  /** Each description has the limits of a turn to itself. */
  private get described(): Board {
    this.board.startAsking();
    return this.board;
  }
}
