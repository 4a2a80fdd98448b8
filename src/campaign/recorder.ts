import type { Proof } from '../pack/types.ts';
import type { Session, SessionChange } from '../play/session.ts';
import { type Attempt, type Attempts, attemptsOn, beginningOf, makeAttempt } from '../save/attempt.ts';
import { countMoves, splitMoves } from '../save/moves.ts';
import { makeWins, type Wins } from '../save/win.ts';
import type { PlayedPack } from './outline.ts';
import { placeOf, type Progress, type Standing } from './progress.ts';

/** A hand that hits reset by accident is often still pressing arrows. So many moves are no new attempt yet. */
const STRAY_MOVES = 3;

/** Where progress is kept. What is written is joined with what is there, and shows in `progress()` at once. */
export interface Ledger {
  progress(): Progress;
  /** Whether `progress()` holds what was stored before. Keys may come sooner. */
  isLoaded(): boolean;
  addWins(place: string, wins: Wins): void;
  addAttempts(place: string, attempts: Attempts): void;
  clearAttempts(place: string): void;
  /** In milliseconds since 1970. */
  now(): number;
}

/** Writes one session of a proof to the ledger, and knows which earlier attempts it could carry on. */
export class Recorder {
  readonly #ledger: Ledger;
  readonly #played: PlayedPack;
  readonly #session: Session;
  readonly #proof: Proof;
  readonly #place: string;
  /** Set while the moves on the board are a saved attempt. */
  #began: number | undefined;
  #isResuming = false;

  constructor(ledger: Ledger, played: PlayedPack, session: Session) {
    this.#ledger = ledger;
    this.#played = played;
    this.#session = session;
    this.#proof = session.proof;
    this.#place = placeOf(played, session.proof.id);
  }

  /** For each change of the session, and without one for the session as it stands. */
  record(change?: SessionChange): void {
    if (this.#isResuming) return;
    if (this.#session.status === 'won') this.#recordWin();
    else if (change?.kind === 'reset') this.#began = undefined;
    else if (this.#isWorthKeeping()) this.#recordAttempt();
  }

  /** A skip is kept as an attempt with no moves, or as a mark on the attempts that there are. */
  skip(): void {
    const { win, isMet } = this.#standing();
    if (win) return;
    const time = this.#nextTime();
    const skip = makeAttempt(this.#proof, [], time);
    this.#ledger.addAttempts(this.#place, isMet ? { ...skip, skipped: time } : skip);
  }

  /** The attempts that could take the place of the moves on the board, the likeliest to be wanted first. */
  resumable(): readonly Attempt[] {
    const saved = this.#savedAttempts();
    return this.#began === undefined && this.#session.status !== 'won' ? saved : [];
  }

  resume(attempt: Attempt): void {
    this.#isResuming = true;
    this.#session.reset();
    for (const move of splitMoves(attempt.moves)) this.#session.step(move);
    this.#isResuming = false;
    this.#began = beginningOf(attempt);
    this.record();
  }

  #isWorthKeeping(): boolean {
    const { turn } = this.#session;
    if (this.#began !== undefined || turn > STRAY_MOVES) return true;
    const [saved] = this.#savedAttempts();
    return turn > 0 && this.#ledger.isLoaded() && turn >= countMoves(saved?.moves ?? '');
  }

  #recordAttempt(): void {
    const time = this.#nextTime();
    this.#began ??= time;
    this.#ledger.addAttempts(this.#place, makeAttempt(this.#proof, this.#session.moves, time, this.#began));
  }

  #recordWin(): void {
    const ledger = this.#ledger;
    ledger.addWins(this.#place, makeWins(this.#proof, this.#session.moves, ledger.now()));
    const others = ledger.progress().attemptPlaces(this.#played, this.#proof.id);
    for (const place of new Set([this.#place, ...others])) ledger.clearAttempts(place);
  }

  #savedAttempts(): Attempt[] {
    const { attempts } = this.#standing();
    return attempts ? attemptsOn(attempts, this.#proof) : [];
  }

  /** Later than all that is stored of the proof, even if the clock has been set back. */
  #nextTime(): number {
    const { time = 0, skipped = 0 } = this.#standing().attempts ?? {};
    return Math.max(this.#ledger.now(), time + 1, skipped + 1);
  }

  #standing(): Standing {
    return this.#ledger.progress().standing(this.#played, this.#proof.id);
  }
}
