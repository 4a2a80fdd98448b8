import { signal } from '@preact/signals-core';
import type { Move } from '../engine/index.ts';
import { type Direction, isSecond, type SecondDirection, type Stroke } from './actions.ts';
import type { Session, SessionChange } from './session.ts';

/** Longer than a held key takes to repeat, so that it steers every tick. */
export const TICK_MS = 400;

/** A `ready` clock starts with the player's next move. While it is `paused`, each move is one tick. */
export type ClockState = 'ready' | 'running' | 'paused';

export interface ClockOptions {
  /** Whether the player is looking at something else, such as a dialog or another tab. */
  readonly isAway: () => boolean;
  readonly startsPaused: boolean;
}

/** Stands between the player's moves and a session, and plays its turns by time under LEVEL IS AUTO. */
export class Clock {
  readonly state = signal<ClockState>('ready');
  /** YOU2's direction for the next tick. */
  readonly second = signal<SecondDirection | undefined>(undefined);
  readonly #session: Session;
  readonly #isAway: () => boolean;
  readonly #unsubscribe: () => void;
  #first: Direction | undefined;
  /** A pause that the player chose outlasts a reset. One that an undo made does not. */
  #prefersPause: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, { isAway, startsPaused }: ClockOptions) {
    this.#session = session;
    this.#isAway = isAway;
    this.#prefersPause = startsPaused;
    this.#rest();
    this.#unsubscribe = session.subscribe((change) => this.#follow(change));
  }

  /** Takes a move of the player's, on any board. */
  press(stroke: Stroke): void {
    if (!this.#session.levelState().ticks) this.#session.step(stroke);
    else if (this.state.value === 'paused' || !this.#mayRun()) return this.#stepByHand(stroke);
    else if (this.state.value === 'running') return this.#note(stroke);
    else {
      this.#note(stroke);
      this.#playNoted();
    }
    if (this.state.value === 'ready') this.#run();
  }

  /** Pauses, also before the first move, or resumes. */
  toggle(): void {
    if (!this.#session.levelState().ticks) return;
    this.#prefersPause = this.state.value !== 'paused';
    this.#rest();
    if (!this.#prefersPause) this.#run();
  }

  close(): void {
    this.#rest();
    this.#unsubscribe();
  }

  #mayRun(): boolean {
    const session = this.#session;
    return (
      session.status === 'playing' && session.levelState().ticks && session.anythingIsYou() && !this.#isAway()
    );
  }

  #note(stroke: Stroke): void {
    if (isSecond(stroke)) this.second.value = stroke;
    else if (stroke !== 'W') this.#first = stroke;
  }

  /** YOU2's direction waits for the next press, so that a tick with both needs no timing and one finger. */
  #stepByHand(stroke: Stroke): void {
    if (this.state.value === 'running') this.#rest();
    const isHeldBack = isSecond(stroke) && stroke !== this.second.value;
    this.#note(stroke);
    if (!isHeldBack) this.#playNoted();
  }

  #playNoted(): void {
    const move = [this.#first, this.second.value].filter(Boolean).join('+') || 'W';
    this.#first = this.second.value = undefined;
    this.#session.step(move as Move);
  }

  #run(): void {
    if (!this.#mayRun()) return this.#rest();
    this.state.value = 'running';
    // The wait starts after the work, so a slow turn never leaves a queue of ticks.
    this.#timer = setTimeout(() => this.#tick(), TICK_MS);
  }

  #tick(): void {
    if (!this.#mayRun()) return this.#rest();
    if (this.#first ?? this.second.value) this.#playNoted();
    else this.#session.idle();
    this.#run();
  }

  #rest(state: ClockState = this.#prefersPause ? 'paused' : 'ready'): void {
    clearTimeout(this.#timer);
    this.#first = this.second.value = undefined;
    this.state.value = state;
  }

  #follow({ kind }: SessionChange): void {
    if (kind === 'step') return;
    // Otherwise the next tick would play again what was taken back.
    if (kind !== 'reset' && this.#session.levelState().ticks) this.#rest('paused');
    else this.#rest();
  }
}
