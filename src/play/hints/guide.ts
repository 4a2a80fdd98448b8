import { batch, signal } from '@preact/signals-core';
import type { Move } from '../../engine/index.ts';
import type { Goal, Plan, PlanStep } from '../../solver/hints/plan.ts';
import type { Action } from '../actions.ts';
import { Playback } from '../playback.ts';
import { Replay } from '../replay.ts';
import type { Session } from '../session.ts';
import { type Advice, Adviser, type Solver, undoCount } from './adviser.ts';
import { isPlayedToWin } from './ask-verdict.ts';
import { isMet, movesOf } from './plans.ts';

/** What the panel shows. `verdict` also stands in for a later hint that cannot be given from here. */
export type Hint =
  | { readonly kind: 'author'; readonly index: number }
  | { readonly kind: 'verdict'; readonly advice: Advice }
  | {
      readonly kind: 'sentence';
      readonly goal: Goal | null;
      /** `early` is while the goal holds already, and has yet to come undone by itself. */
      readonly state: 'early' | 'open' | 'checking' | 'met';
      readonly rulesChange: boolean;
      /** The IDs of its words. */
      readonly marked: readonly number[];
    }
  | {
      readonly kind: 'moves';
      readonly plan: Plan;
      /** The plan's step that `moves` starts at. */
      readonly first: number;
      readonly moves: readonly Move[];
      readonly played: number;
    }
  | { readonly kind: 'replay'; readonly playback: Playback };

/** They follow the author's hints, and each gives away more. */
const SOLVER_RUNGS = ['verdict', 'sentence', 'moves', 'replay'] as const;
const MOVES_SHOWN = 5;
/** A player on the move is not searched after at every step. */
const SETTLE_MS = 300;

/** Whether the player has done what a hint said. The next of its kind waits to be asked for. */
export function isUsedUp(hint: Hint): boolean {
  if (hint.kind === 'sentence') return hint.state === 'met';
  return hint.kind === 'moves' && hint.played === hint.moves.length;
}

function isStopped(hint: Hint): boolean {
  return hint.kind === 'verdict' && ['cancelled', 'failed'].includes(hint.advice.result);
}

export function isSearching(hint: Hint): boolean {
  if (hint.kind === 'sentence') return hint.state === 'checking';
  return hint.kind === 'verdict' && hint.advice.result === 'searching';
}

/** What asking again does: take moves back, search again, go back to the author's hints, or give away more. */
export type Offer = 'undo' | 'retry' | 'author' | 'more';

/** The ladder of hints for one session: which is shown, and how it follows the player's moves. */
export class Guide {
  /** Null while closed. */
  readonly hint = signal<Hint | null>(null);
  readonly session: Session;
  readonly #adviser: Adviser;
  readonly #subscriptions: (() => void)[];
  #rung = 0;
  /** Whether the verdict was asked for ahead of the author's hints. `#rung` then keeps the player's place in them. */
  #isAhead = false;

  constructor(session: Session, solver: Solver) {
    this.session = session;
    this.#adviser = new Adviser(session, solver);
    this.#subscriptions = [
      session.subscribe(() => this.#follow()),
      this.#adviser.advice.subscribe(() => this.hint.peek() && this.#show(this.hint.peek())),
    ];
  }

  get canGoBack(): boolean {
    return this.#rung > 0;
  }

  get offer(): Offer | null {
    const hint = this.hint.value;
    if (!hint || hint.kind === 'replay' || isSearching(hint)) return null;
    const isAuthorsLast = hint.kind === 'author' && hint.index === this.session.proof.hints.length - 1;
    if (isAuthorsLast && !isPlayedToWin(this.session)) return null;
    if (hint.kind !== 'verdict') return 'more';
    if (this.movesToUndo > 0) return 'undo';
    if (isStopped(hint)) return 'retry';
    if (this.#isAhead) return 'author';
    return hint.advice.result === 'winnable' ? 'more' : null;
  }

  get movesToUndo(): number {
    const hint = this.hint.value;
    return (hint?.kind === 'verdict' && undoCount(hint.advice, this.session.turn)) || 0;
  }

  /** Opens the hints, or does what the open one offers. */
  next(): void {
    const { session, offer } = this;
    const hint = this.hint.value;
    if (session.status === 'won') return;
    if (!hint || offer === 'author') this.#climbTo(this.#rung);
    else if (offer === 'undo') session.seek(session.turn - this.movesToUndo);
    else if (offer === 'retry') this.#climbTo(this.#rung, this.#isAhead);
    else if (offer === 'more') this.#climbTo(isUsedUp(hint) ? this.#rung : this.#rung + 1);
  }

  /** Says whether the position can be won, and shows none of the author's hints on the way. */
  askVerdict(): void {
    if (this.session.status === 'won') return;
    const { length } = this.session.proof.hints;
    const rung = Math.min(this.#rung + (this.hint.value?.kind === 'author' ? 1 : 0), length);
    this.#climbTo(rung, rung < length);
  }

  back(): void {
    if (this.canGoBack) this.#climbTo(this.#rung - 1);
  }

  cancel(): void {
    this.#adviser.cancel();
  }

  close(): void {
    // Asking again, perhaps much later, should not give moves away at once.
    this.#rung = Math.min(this.#rung, this.session.proof.hints.length);
    this.#isAhead = false;
    this.#put(null);
    this.#adviser.close();
  }

  dispose(): void {
    this.close();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  /** Returns whether the action was the hints' own, and so is not for the game. */
  perform(action: Action): boolean {
    const hint = this.hint.value;
    if (action === 'hint') this.next();
    else if (hint && action === 'leave') this.close();
    else if (hint?.kind === 'replay') hint.playback.perform(action);
    else if (hint && action === 'confirm') {
      // Confirming never gives anything away.
      if (this.offer === 'undo' || this.offer === 'retry') this.next();
    } else return false;
    return true;
  }

  /** Undefined among the author's hints. */
  get #solverRung(): (typeof SOLVER_RUNGS)[number] | undefined {
    return this.#isAhead ? 'verdict' : SOLVER_RUNGS[this.#rung - this.session.proof.hints.length];
  }

  #climbTo(rung: number, isAhead = false): void {
    this.#rung = rung;
    this.#isAhead = isAhead;
    batch(() => {
      if (this.#solverRung) this.#adviser.update();
      else this.#adviser.cancel();
      this.#show(null);
    });
  }

  #follow(): void {
    const hint = this.hint.value;
    if (this.session.status === 'won') return this.close();
    if (!hint || hint.kind === 'author') return;
    batch(() => {
      const isDone = hint.kind === 'sentence' && hint.state !== 'early' && this.#isMet(hint.goal);
      if (isDone) this.#adviser.cancel();
      else if (!isStopped(hint)) this.#adviser.update(SETTLE_MS);
      this.#show(hint);
    });
  }

  #isMet(goal: Goal | null): boolean {
    return goal !== null && isMet(goal, this.session.rules());
  }

  #show(previous: Hint | null): void {
    this.#put(this.#hintAfter(previous));
  }

  #put(hint: Hint | null): void {
    const previous = this.hint.peek();
    if (previous?.kind === 'replay' && previous !== hint) previous.playback.pause();
    this.hint.value = hint;
  }

  /** `previous` is what the player was told on this rung, which the new hint keeps to where it can. */
  #hintAfter(previous: Hint | null): Hint {
    const rung = this.#solverRung;
    if (!rung) return { kind: 'author', index: this.#rung };
    const advice = this.#adviser.advice.peek();
    if (previous?.kind === 'replay') return previous;
    if (previous?.kind === 'sentence' && previous.state !== 'early') {
      if (this.#isMet(previous.goal)) return { ...previous, state: 'met', marked: [] };
      if (advice.result === 'searching') return { ...previous, state: 'checking' };
    }
    if (advice.result !== 'winnable' || rung === 'verdict') return { kind: 'verdict', advice };

    const { plan, taken } = advice;
    switch (rung) {
      case 'sentence':
        return this.#sentenceHint(plan.steps[taken]);
      case 'moves': {
        const isWithin = previous?.kind === 'moves' && previous.plan === plan && taken >= previous.first;
        const first = isWithin ? previous.first : taken;
        const moves = movesOf(plan).slice(first, first + MOVES_SHOWN);
        return { kind: 'moves', plan, first, moves, played: Math.min(taken - first, moves.length) };
      }
      case 'replay': {
        const { pack, proof, moves } = this.session;
        const playback = new Playback(new Replay(pack, proof, movesOf(plan).slice(taken), moves));
        playback.play();
        return { kind: 'replay', playback };
      }
    }
  }

  #sentenceHint({ goal, rulesChange, words }: PlanStep): Hint {
    const marked = words.flatMap(({ name, x, y }) => {
      const there = this.session.entities().filter((entity) => entity.x === x && entity.y === y);
      const named = there.filter((entity) => entity.name === name);
      // Under a WORD rule an object spells its own noun.
      return (named.find(({ word }) => word) ?? named.at(0))?.id ?? [];
    });
    return { kind: 'sentence', goal, state: this.#isMet(goal) ? 'early' : 'open', rulesChange, marked };
  }
}
