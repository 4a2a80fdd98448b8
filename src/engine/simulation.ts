import { openBoard } from './opening.ts';
import { Board, type Snapshot } from './state/board.ts';
import { playTurn } from './turn.ts';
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
  describeCell,
  describeEntities,
  describeLevel,
  describeNoun,
  describeRules,
  hashBoard,
} from './view.ts';

export interface SimulationOptions {
  /** False runs every phase and reads the board from nothing each time: slow, and the same in effect. */
  readonly shortcuts?: boolean;
}

/** The index of a move in `MOVES`. */
function inputOf(move: Move): number {
  switch (move) {
    case 'R':
      return 0;
    case 'D':
      return 1;
    case 'L':
      return 2;
    case 'U':
      return 3;
    case 'W':
      return 4;
    default:
      throw new TypeError(`A move is one of U, D, L, R and W, not ${JSON.stringify(move)}.`);
  }
}

/** One level in play. */
export class Simulation {
  readonly level: Level;
  /** @internal */
  readonly board: Board;
  private readonly opening: Snapshot;
  private turns = 0;
  /** For each turn that can be undone: twice its mark in the journal, plus one if it followed a wait. */
  private readonly history: number[] = [];

  /** The second form makes a clone. */
  constructor(source: Level | Simulation, options: SimulationOptions = {}) {
    if (source instanceof Simulation) {
      this.level = source.level;
      this.board = new Board(source.board.setting, source.board.snapshot());
      this.opening = source.opening;
      this.turns = source.turns;
    } else {
      this.level = source;
      ({ board: this.board, opening: this.opening } = openBoard(source, options.shortcuts));
    }
  }

  get status(): Status {
    return this.board.standing.status;
  }

  /** The number of turns that changed something and were not undone. */
  get turn(): number {
    return this.turns;
  }

  /** Plays one turn and returns its events in order. Once play has ended it does nothing. */
  step(move: Move): readonly GameEvent[] {
    const input = inputOf(move);
    const { board } = this;
    const events: GameEvent[] = [];
    if (board.standing.status !== 'playing') return events;

    const { mark, idle } = board;
    board.events = events;
    playTurn(board, input);
    board.events = null;
    if (board.changedSince(mark) || (board.rules.showsIdle && board.idle !== idle)) {
      this.history.push(mark * 2 + (idle ? 1 : 0));
      this.turns++;
    } else {
      board.rewind(mark);
      board.idle = idle;
    }
    return events;
  }

  /** Takes back the last turn that changed something. Returns false if there is none. */
  undo(): boolean {
    const entry = this.history.pop();
    if (entry === undefined) return false;
    this.board.rewind(Math.floor(entry / 2));
    this.board.idle = entry % 2 === 1;
    this.turns--;
    return true;
  }

  /** Goes back to the start of the level, and forgets the turns played. */
  reset(): void {
    this.board.load(this.opening);
    this.history.length = 0;
    this.turns = 0;
  }

  /** Oldest first. */
  entities(): Entity[] {
    return describeEntities(this.board);
  }

  /** The rules spelled on the board, repeats included, from the top down. */
  rules(): Rule[] {
    return describeRules(this.board);
  }

  /** What is in a cell, lowest first, and which sentences hold for it. Nothing is outside the board. */
  occupants(cell: Cell): Occupant[] {
    return describeCell(this.board, cell);
  }

  /** What the rules say of a noun, conditions aside. */
  claimsOn(noun: string): Claim[] {
    return describeNoun(this.board, noun);
  }

  levelState(): LevelState {
    return describeLevel(this.board);
  }

  /** An independent copy of this position. It cannot undo the turns before it. */
  clone(): Simulation {
    return new Simulation(this);
  }

  /** Equal for positions of one level that differ only in IDs, age or how they were reached. */
  hash(): string {
    return hashBoard(this.board);
  }
}
