import type { Kind } from '../engine/index.ts';
import type { Proof } from '../pack/types.ts';
import type { Session, SessionChange } from '../play/session.ts';
import { type Attempt, type Attempts, attemptsOn, beginningOf, makeAttempt } from '../save/attempt.ts';
import type { Becoming, Finds } from '../save/finds.ts';
import { countMoves, splitMoves } from '../save/moves.ts';
import { makeWins, type Wins } from '../save/win.ts';
import { boardOf, isMap, type PlayedPack } from './outline.ts';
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
  addFinds(place: string, finds: Finds): void;
  clearAttempts(place: string): void;
  /** In milliseconds since 1970. */
  now(): number;
}

function addFinds(
  ledger: Ledger,
  played: PlayedPack,
  id: string,
  found: Pick<Finds, 'bonus' | 'became'>,
): void {
  ledger.addFinds(placeOf(played, id), { format: 1, board: boardOf(played, id).board, ...found });
}

/** Stores what a level's icon is from now on. Null turns it back. */
export function changeIcon(ledger: Ledger, played: PlayedPack, id: string, things: Becoming['things']): void {
  const last = ledger.progress().standing(played, id).finds?.became;
  // Later than the last, even if the clock has been set back.
  addFinds(ledger, played, id, { became: { things, time: Math.max(ledger.now(), (last?.time ?? 0) + 1) } });
}

export function isPlainIcon(things: readonly Kind[]): boolean {
  return things.length === 1 && things[0].name === 'LEVEL' && things[0].type === 'object';
}

/** Writes one session of a proof or a map to the ledger, and knows which earlier attempts it could carry on. */
export class Recorder {
  readonly #ledger: Ledger;
  readonly #played: PlayedPack;
  readonly #session: Session;
  readonly #proof: Proof;
  readonly #place: string;
  /** Set while the moves on the board are a saved attempt. */
  #began: number | undefined;
  #isResuming = false;
  /** Set while the level stands transformed: what its icon was before. */
  #formerIcon: Becoming['things'] | undefined;

  constructor(ledger: Ledger, played: PlayedPack, session: Session) {
    this.#ledger = ledger;
    this.#played = played;
    this.#session = session;
    this.#proof = session.proof;
    this.#place = placeOf(played, session.proof.id);
  }

  /** For each change of the session, and without one for the session as it stands. */
  record(change?: SessionChange): void {
    this.#recordFinds(change);
    if (this.#isResuming || this.#formerIcon !== undefined) return;
    if (this.#session.status === 'won') this.#recordWin();
    else if (change?.kind === 'reset') this.#began = undefined;
    else if (this.#isWorthKeeping()) this.#recordAttempt();
  }

  /** A skip is a mark on the attempts, which outlasts later ones, so a path that it opened stays open. */
  skip(): void {
    if (this.#standing().win) return;
    const time = this.#nextTime();
    const skip = makeAttempt(this.#proof, [], time);
    this.#ledger.addAttempts(this.#place, { ...skip, skipped: time });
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

  /** A bonus outlasts an undo. A change to the icon is taken back by one, and kept by a reset. */
  #recordFinds(change: SessionChange | undefined): void {
    const [ledger, played, { id, level }] = [this.#ledger, this.#played, this.#proof];
    if (change?.events.some((event) => event.kind === 'destroy' && event.cause === 'bonus'))
      addFinds(ledger, played, id, { bonus: true });
    const former = this.#formerIcon;
    if (this.#session.status !== 'transformed') {
      this.#formerIcon = undefined;
      if (former !== undefined && change?.kind !== 'reset') changeIcon(ledger, played, id, former);
    } else if (level.surroundings && former === undefined) {
      this.#formerIcon = this.#standing().finds?.became?.things ?? null;
      const { remains } = this.#session.levelState();
      changeIcon(ledger, played, id, isPlainIcon(remains) ? null : remains);
    }
  }

  #isWorthKeeping(): boolean {
    // A walk over a map is no attempt.
    if (isMap(this.#played, this.#proof.id)) return false;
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
