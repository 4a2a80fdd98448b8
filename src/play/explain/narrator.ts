import { batch, signal } from '@preact/signals-core';
import type { Cell } from '../../engine/index.ts';
import type { Sign } from '../../pack/types.ts';
import { wordOf } from '../../pack/vocabulary.ts';
import { type Action, isSecond, type KeyNamer } from '../actions.ts';
import type { Session, SessionChange } from '../session.ts';
import { type Learnt, type Lesson, lessonsIn, steeringHelp } from './coach.ts';
import { homeCell, jump, neighbour } from './cursor.ts';
import { inspect, meaningOf, readCell, type ThingReport } from './inspection.ts';
import { spokenNote } from './names.ts';
import { readOverview, readRules, readYou } from './overview.ts';
import { bumpOf, spoken, type Statement, whyBlocked, whyDestroyed } from './reasons.ts';
import { readSign, signsAt, signsInView } from './signs.ts';
import { type Snapshot, snapshotOf, tellChange } from './turns.ts';

/** The keys of play, and what `Narrator.perform` makes of them while the cursor is on. */
export function keysHelp(keyOf: KeyNamer): string {
  return [
    `Direction keys move, ${keyOf('W')} waits and ${keyOf('undo')} undoes.`,
    `${keyOf('look')} turns a reading cursor on and off.`,
    `With it, ${keyOf('redo')} and ${keyOf('undo')} jump between things, ${keyOf('W')} reads the rules, ${keyOf('confirm')} gives an overview and ${keyOf('reset')} returns to you.`,
  ].join(' ');
}

/** Follows a session, and holds what there is to say and show of it. */
export class Narrator {
  /** For the live region. The count makes a repeated text a new one. */
  readonly speech = signal({ text: '', count: 0 });
  /** Why the last move was blocked, or destroyed something. */
  readonly reason = signal<Statement | null>(null);
  /** Null unless the player is looking around. */
  readonly cursor = signal<Cell | null>(null);
  /** Whether the last move destroyed something or jammed a push, and can be undone. */
  readonly mayRegret = signal(false);
  /** What the last move destroyed and why, for a setback. */
  readonly loss = signal<string | undefined>(undefined);
  /** Those that the player is on or beside. */
  readonly signs = signal<readonly Sign[]>([]);
  readonly session: Session;
  readonly learnt: Learnt;
  readonly close: () => void;
  readonly #pointed = signal<Cell | null>(null);
  /** A word of the rule list that the player has pressed. */
  readonly #word = signal<string | null>(null);
  readonly #reasonsShown = new Set<string>();
  #lastReason: string | undefined;
  #before: Snapshot;
  /** Whether a tick of the clock has been told of since the player last acted. */
  #hasToldTick = false;

  constructor(session: Session, learnt: Learnt) {
    this.session = session;
    this.learnt = learnt;
    this.#before = snapshotOf(session);
    this.signs.value = signsInView(session);
    // Play may have begun before the narrator came.
    if (session.canUndo) this.#learn('move');
    if (session.moves.some(isSecond)) this.#learn('second');
    this.close = session.subscribe((change) => batch(() => this.#follow(change)));
  }

  /** On the word that was pressed, or else the cell under the pointer or the cursor. */
  get reports(): ThingReport[] {
    const name = this.#word.value;
    if (name) {
      const { pack } = this.session;
      const note = name in pack.palette || wordOf(pack, name) ? undefined : spokenNote(name);
      return [
        { meaning: note ? `The note ${note}.` : meaningOf({ name, type: 'word' }, pack), standing: null },
      ];
    }
    const cell = this.#pointed.value ?? this.cursor.value;
    return cell ? inspect(this.session, cell) : [];
  }

  /** Says nothing to a player who has begun. */
  greet(keyOf: KeyNamer): void {
    if (this.speech.peek().count === 0)
      this.#say(
        ...readYou(this.session),
        ...this.signs.peek().map(readSign),
        ...steeringHelp(this.session.levelState(), keyOf),
        `Press ${keyOf('look')} to look around.`,
      );
  }

  point(cell: Cell | null): void {
    if (this.#pointed.value && !cell) this.#learn('point');
    this.#pointed.value = cell;
    this.#word.value = null;
  }

  define(word: string): void {
    this.point(null);
    this.#word.value = word;
  }

  /** Returns whether the action was the cursor's, and so is not for the game. */
  perform(action: Action): boolean {
    const { session } = this;
    const cursor = this.cursor.value;
    if (!cursor) {
      if (action === 'look') this.#lookAt(homeCell(session), 'Looking.');
      return action === 'look';
    }
    switch (action) {
      case 'U':
      case 'D':
      case 'L':
      case 'R': {
        const next = neighbour(session, cursor, action);
        if (next) this.#lookAt(next);
        else this.#say('Edge.');
        return true;
      }
      case 'undo':
      case 'redo':
        this.#lookAt(jump(session, cursor, action === 'redo' ? 1 : -1));
        return true;
      case 'reset':
        this.#lookAt(homeCell(session));
        return true;
      case 'W':
        this.#say(readRules(session));
        return true;
      case 'confirm':
        this.#say(readOverview(session));
        return true;
      default:
        this.cursor.value = null;
        this.#say('Playing.');
        return action === 'look' || action === 'leave';
    }
  }

  #say(...sentences: string[]): void {
    this.speech.value = { text: sentences.join(' '), count: this.speech.peek().count + 1 };
  }

  #learn(lesson: Lesson): void {
    const known = this.learnt.peek();
    if (!known.includes(lesson)) this.learnt.value = [...known, lesson];
  }

  #lookAt(cell: Cell, ...opening: string[]): void {
    this.#learn('point');
    this.point(null);
    this.cursor.value = cell;
    this.#say(...opening, readCell(this.session, cell), ...signsAt(this.session, cell).map(readSign));
  }

  #follow(change: SessionChange): void {
    const { session } = this;
    const after = snapshotOf(session);
    const signs = signsInView(session);
    const fresh = signs.filter((sign) => !this.signs.peek().includes(sign));
    if (fresh.length > 0 || signs.length !== this.signs.peek().length) this.signs.value = signs;
    if (change.isUnprompted && fresh.length === 0 && !this.#isWorthTelling(after)) return;
    this.#hasToldTick = change.isUnprompted === true;
    this.#say(tellChange(session, change, this.#before, after), ...fresh.map(readSign));
    this.#before = after;
    for (const lesson of lessonsIn(change, session)) this.#learn(lesson);
    this.point(null);
    this.cursor.value = null;

    const bump = bumpOf(change.events);
    const loss = whyDestroyed(change.events, session.pack).at(0);
    this.#showReason(loss ?? (bump && whyBlocked(bump, session)));
    this.loss.value = loss && spoken(loss, session.pack);
    this.mayRegret.value = session.canUndo && Boolean(loss ?? (bump?.kind === 'blocked' && bump.pushing));
  }

  /** A listener could not keep up with every tick. Sentences that change in silence are told with the next move. */
  #isWorthTelling({ rules, steered }: Snapshot): boolean {
    if (this.session.status !== 'playing' || !this.session.anythingIsYou()) return true;
    const before = this.#before;
    return (
      !this.#hasToldTick && [...rules, ...steered].join() !== [...before.rules, ...before.steered].join()
    );
  }

  /** A reason is shown once, and again for a player who insists. */
  #showReason(reason: Statement | undefined): void {
    const text = reason && spoken(reason, this.session.pack);
    const isStale = text !== undefined && this.#reasonsShown.has(text) && text !== this.#lastReason;
    this.reason.value = reason && !isStale ? reason : null;
    if (text) this.#reasonsShown.add(text);
    this.#lastReason = text;
  }
}
