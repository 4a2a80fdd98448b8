import { signal, type Signal } from '@preact/signals';
import type { Cell, Level } from '../../engine/index.ts';
import { lackOf } from '../../pack/edit/boards.ts';
import type { Pack, Proof, Vocabulary } from '../../pack/types.ts';
import { hasWord } from '../../pack/vocabulary.ts';
import { clamp } from '../../render/camera.ts';
import { quote } from '../../text/index.ts';
import { limitFault, sameBoard, type Brush } from './grid.ts';

/** The proof or map to paint, and where its edits go. */
export interface Subject {
  readonly pack: Pack;
  readonly proof: Proof;
  readonly readOnly: boolean;
  /** Edits in a row with one gesture are one step of undo. It returns false if the edit is refused. */
  readonly onChange: (level: Level, gesture?: unknown) => boolean;
}

/** The board under the tools, with its cursor. Every edit passes through here, and is held to a pack's limits. */
export class PaintedBoard {
  readonly subject: Signal<Subject>;
  readonly cursor = signal<Cell>({ x: 0, y: 0 });
  /** Why the last edit was refused, or what it did unseen. */
  readonly notice = signal('');
  /** The level that the last edit handed over. */
  #handed: Level | undefined;

  constructor(subject: Subject) {
    this.subject = signal(subject);
  }

  get level(): Level {
    return this.subject.value.proof.level;
  }

  get vocabulary(): Vocabulary {
    return this.subject.value.pack;
  }

  /** Returns false if the board has changed from outside, as by an undo or the choice of another proof. */
  follow(subject: Subject): boolean {
    const before = this.subject.peek().proof;
    const { id, level } = subject.proof;
    this.subject.value = subject;
    this.cursor.value = this.nearestCell(this.cursor.value);
    const isExpected =
      id === before.id && (level === before.level || sameBoard(level, this.#handed ?? before.level));
    if (!isExpected) this.#handed = undefined;
    return isExpected;
  }

  nearestCell({ x, y }: Cell): Cell {
    return { x: clamp(x, 0, this.level.width - 1), y: clamp(y, 0, this.level.height - 1) };
  }

  /** Why a piece cannot stand in this pack, if it cannot. */
  lackOf(piece: Brush): string | undefined {
    const { pack } = this.subject.value;
    const { name, type } = piece;
    const isKnown =
      type === 'object' ? Object.hasOwn(pack.palette, name) : type === 'letter' || hasWord(pack, name);
    return isKnown ? lackOf(pack, piece) : `this pack has no ${type} ${quote(name)}`;
  }

  /** If not, the notice says so. */
  mayEdit(): boolean {
    const { readOnly } = this.subject.value;
    if (readOnly) this.notice.value = 'This board cannot be painted now.';
    return !readOnly;
  }

  /** Returns false if the edit is refused. */
  commit(level: Level, gesture?: unknown): boolean {
    if (!this.mayEdit()) return false;
    const fault = limitFault(level);
    this.notice.value = fault === undefined ? '' : `Not done, since then ${fault}.`;
    if (fault !== undefined) return false;
    if (sameBoard(level, this.level)) return true;
    this.#handed = level;
    return this.subject.value.onChange(level, gesture);
  }
}
