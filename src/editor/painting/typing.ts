import { signal } from '@preact/signals';
import type { Level } from '../../engine/index.ts';
import { limitFault, resize } from './grid.ts';
import type { PaintedBoard } from './painted-board.ts';
import { write } from './sentence.ts';

type Dimension = 'width' | 'height';
type Field = 'sentence' | Dimension;

interface Typed {
  readonly field: Field;
  readonly text: string;
  /** Also the gesture that makes its keys one step of undo. */
  readonly start: { readonly level: Level };
}

/** A sentence or a size in its field. Each key edits the board at once, afresh from what it was before the first. */
export class Typing {
  /** Which way a sentence runs. */
  readonly down = signal(false);
  readonly #board: PaintedBoard;
  readonly #typed = signal<Typed | undefined>(undefined);

  constructor(board: PaintedBoard) {
    this.#board = board;
  }

  /** What is being typed in a field, if anything is. */
  textIn(field: Field): string | undefined {
    const typed = this.#typed.value;
    return typed?.field === field ? typed.text : undefined;
  }

  /** The sentence is on the board from its first word. Returns false unless all of it is. */
  setSentence(text: string): boolean {
    const { cursor, subject, notice } = this.#board;
    const start = this.#begin('sentence', text);
    const { level, fault } = write(start.level, text, cursor.value, this.down.value, subject.value.pack);
    if (!this.#commit(level, start)) return false;
    if (fault !== undefined) notice.value = `Not placed: ${fault}`;
    return fault === undefined;
  }

  /** Lays any sentence again, since it follows the cursor until it is placed. */
  followCursor(): void {
    const sentence = this.textIn('sentence');
    if (sentence) this.setSentence(sentence);
  }

  turnSentence(): void {
    this.down.value = !this.down.value;
    this.followCursor();
  }

  /** Leaves the sentence where it is, and goes on to the next line. */
  placeSentence(): void {
    if (!this.setSentence(this.textIn('sentence') ?? '')) return;
    const { cursor } = this.#board;
    const { x, y } = cursor.value;
    this.end();
    cursor.value = this.#board.nearestCell(this.down.value ? { x: x + 1, y } : { x, y: y + 1 });
  }

  /** Rows and columns that one digit cuts off come back with the next. */
  setSize(dimension: Dimension, text: string): void {
    const start = this.#begin(dimension, text);
    const size = start.level[dimension];
    const wanted = text === '' ? size : Math.round(Number(text));
    this.#commit(resize(start.level, dimension === 'width' ? 'right' : 'bottom', wanted - size), start);
  }

  /** What was typed stays on the board. */
  end(): void {
    this.#typed.value = undefined;
  }

  /** What was typed leaves the board. */
  cancel(): void {
    const start = this.#typed.value?.start;
    if (start) this.#board.commit(start.level, start);
    this.end();
  }

  #begin(field: Field, text: string): Typed['start'] {
    const typed = this.#typed.value;
    const start = typed?.field === field ? typed.start : { level: this.#board.level };
    this.#typed.value = { field, text, start };
    return start;
  }

  /** Text that is refused leaves nothing of its earlier keys behind. */
  #commit(level: Level, start: Typed['start']): boolean {
    if (limitFault(level) !== undefined) this.#board.commit(start.level, start);
    return this.#board.commit(level, start);
  }
}
