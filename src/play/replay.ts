import type { Move } from '../engine/index.ts';
import type { Pack, Proof } from '../pack/types.ts';
import { Session } from './session.ts';

/** Moves to watch. It has a session of its own, so facing is as in play and no attempt is touched. */
export class Replay {
  readonly session: Session;
  /** Moves that change nothing are not counted. */
  readonly length: number;
  readonly #firstTurn: number;

  /** It starts where the moves in `from` lead. */
  constructor(pack: Pack, proof: Proof, moves: readonly Move[], from: readonly Move[] = []) {
    this.session = new Session(pack, proof);
    for (const move of from) this.session.step(move);
    this.#firstTurn = this.session.turn;
    for (const move of moves) this.session.step(move);
    this.length = this.position;
    this.seek(0);
  }

  /** From 0 to `length`. */
  get position(): number {
    return this.session.turn - this.#firstTurn;
  }

  /** Stops at either end. */
  seek(position: number): void {
    // A single step forward comes with its events, and so is animated as it was played.
    if (position === this.position + 1) this.session.redo();
    else this.session.seek(this.#firstTurn + Math.max(0, position));
  }
}
