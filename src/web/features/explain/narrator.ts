import { batch, signal } from '@preact/signals';
import type { Cell } from '../../../engine/index.ts';
import type { Session, SessionChange } from '../../../play/session.ts';
import type { Action } from '../../../play/actions.ts';
import { readCell, readOverview, readRules } from './cells.ts';
import { homeCell, jump } from './stops.ts';
import {
  ahead,
  bumpOf,
  jammedBy,
  type Reason,
  ruleStates,
  type RuleStates,
  say,
  tellChange,
  whyBlocked,
  whyDestroyed,
} from './turns.ts';

export type Lesson = 'move' | 'undo' | 'point';

/** The controls that the player has used since the page opened. */
export const used = signal<readonly Lesson[]>([]);

function learn(lesson: Lesson): void {
  if (!used.value.includes(lesson)) used.value = [...used.value, lesson];
}

const HEADINGS = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;

/** Follows a session, and holds what there is to say and show of it. */
export class Narrator {
  /** For the live region. The count makes a repeated text a new one. */
  readonly speech = signal({ text: '', count: 0 });
  /** Why the last move was blocked, or destroyed something. */
  readonly reason = signal<Reason | null>(null);
  readonly pointed = signal<Cell | null>(null);
  /** A word of the rule list that the player has pressed. */
  readonly word = signal<string | null>(null);
  /** Null unless the player is looking around. */
  readonly cursor = signal<Cell | null>(null);
  /** Whether the last move may be regretted. */
  readonly suggestsUndo = signal(false);
  /** What the last move destroyed and why, for the card of a setback. */
  readonly loss = signal<string | undefined>(undefined);
  readonly session: Session;
  readonly close: () => void;
  readonly #shown = new Set<string>();
  #lastReason: string | undefined;
  #rules: RuleStates;

  constructor(session: Session) {
    this.session = session;
    this.#rules = ruleStates(session);
    if (session.canUndo) learn('move');
    this.close = session.subscribe((change) => batch(() => this.#follow(change)));
  }

  say(text: string): void {
    this.speech.value = { text, count: this.speech.peek().count + 1 };
  }

  point(cell: Cell | null): void {
    if (this.pointed.value && !cell) learn('point');
    this.pointed.value = cell;
    this.word.value = null;
  }

  define(word: string): void {
    this.point(null);
    this.word.value = word;
  }

  /** Returns whether the action was the cursor's, and so is not for the game. */
  perform(action: Action): boolean {
    const { session } = this;
    const cursor = this.cursor.value;
    if (!cursor) {
      if (action === 'look') this.#lookAt(homeCell(session), 'Looking. ');
      return action === 'look';
    }
    switch (action) {
      case 'U':
      case 'D':
      case 'L':
      case 'R': {
        const next = ahead(cursor, HEADINGS[action]);
        if (session.occupants(next).length > 0) this.#lookAt(next);
        else this.say('Edge.');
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
        this.say(readRules(session));
        return true;
      case 'confirm':
        this.say(readOverview(session));
        return true;
      default:
        this.cursor.value = null;
        this.say('Playing.');
        return action === 'look' || action === 'leave';
    }
  }

  #lookAt(cell: Cell, opening = ''): void {
    learn('point');
    this.point(null);
    this.cursor.value = cell;
    this.say(opening + readCell(this.session, cell));
  }

  #follow(change: SessionChange): void {
    const { session } = this;
    this.say(tellChange(session, change, this.#rules));
    this.#rules = ruleStates(session);
    if (change.kind === 'step') learn('move');
    if (change.kind === 'undo') learn('undo');
    this.point(null);
    this.cursor.value = null;

    const bump = bumpOf(change.events);
    const [loss]: (Reason | undefined)[] = whyDestroyed(session, change.events);
    const reason = loss ?? (bump && whyBlocked(session, bump));
    const key = reason && `${reason.text} ${reason.rule}`;
    // A reason is shown once, and again for a player who insists.
    const isDue = key !== undefined && (!this.#shown.has(key) || key === this.#lastReason);
    this.loss.value = loss && say(loss);
    this.reason.value = isDue ? reason! : null;
    if (key) this.#shown.add(key);
    this.#lastReason = key;
    this.suggestsUndo.value = session.canUndo && Boolean(loss ?? (bump && jammedBy(session, bump)));
  }
}
