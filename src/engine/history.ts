import type { Board } from './state/board.ts';
import type { Position } from './state/position.ts';
import type { GameEvent } from './types.ts';
import { playTurn } from './turn.ts';

/** The most changes that the journal holds. Ordinary play never gets there. */
const JOURNAL_LENGTH = 1_000_000;
const MOST_CHECKPOINTS = 32;

interface Checkpoint {
  readonly position: Position;
  /** How many turns of this history came before it. */
  readonly turn: number;
}

/**
 * Plays turns so that they can be undone. The latest are undone through the board's journal, and earlier
 * ones by playing again from a checkpoint, so memory stays flat however much has moved.
 */
export class History {
  /** How many turns changed something. The two lists keep their storage, so only that many are current. */
  length = 0;
  private readonly inputs: number[] = [];
  /** By turn: twice its mark in the journal, plus one if it followed a wait. */
  private readonly marks: number[] = [];
  private checkpoints: Checkpoint[];
  private readonly board: Board;
  private readonly journalLength: number;

  /** `start` is the board as it stands. */
  constructor(board: Board, start: Position, journalLength = JOURNAL_LENGTH) {
    this.board = board;
    this.checkpoints = [{ position: start, turn: 0 }];
    this.journalLength = journalLength;
  }

  /** A turn that changes nothing leaves no trace. */
  play(input: number, events: GameEvent[] | null): void {
    const { board } = this;
    if (board.mark >= this.journalLength) this.addCheckpoint();
    const { mark, idle } = board;
    board.events = events;
    playTurn(board, input);
    board.events = null;
    if (board.changedSince(mark) || (board.rules.showsIdle && board.idle !== idle)) {
      this.marks[this.length] = mark * 2 + (idle ? 1 : 0);
      this.inputs[this.length++] = input;
    } else {
      board.rewind(mark);
      board.idle = idle;
    }
  }

  undo(): boolean {
    if (this.length === 0) return false;
    const wanted = --this.length;
    if (wanted < this.checkpoints.at(-1)!.turn) {
      this.checkpoints.pop();
      const { position, turn } = this.checkpoints.at(-1)!;
      this.board.load(position);
      for (this.length = turn; this.length < wanted;) this.play(this.inputs[this.length], null);
    } else {
      this.board.rewind(Math.floor(this.marks[wanted] / 2));
      this.board.idle = this.marks[wanted] % 2 === 1;
    }
    return true;
  }

  restart(start: Position): void {
    this.board.load(start);
    this.length = 0;
    if (this.checkpoints.length > 1 || this.checkpoints[0].position !== start)
      this.checkpoints = [{ position: start, turn: 0 }];
  }

  private addCheckpoint(): void {
    // Thinning the older half keeps undo quick where it is most used.
    if (this.checkpoints.length === MOST_CHECKPOINTS)
      this.checkpoints = this.checkpoints.filter((_, at) => at % 2 === 0 || at >= MOST_CHECKPOINTS / 2);
    this.checkpoints.push({ position: this.board.position(), turn: this.length });
    this.board.forgetHistory();
  }
}
