import { type Action, isDirection, isSecond, type Perform, repeats } from '../../../play/actions.ts';

/** In milliseconds. The delay outlasts a slow tap. */
const REPEAT_DELAY = 300;
const REPEAT_INTERVAL = 120;

/** Returns a check that the player still faces the same view as now. */
export type MarkView = () => () => boolean;

interface Hold {
  readonly action: Action;
  readonly repeat: () => void;
  timer?: ReturnType<typeof setTimeout>;
}

function areOfTwoPlayers(a: Action, b: Action): boolean {
  return isDirection(a) && isDirection(b) && isSecond(a) !== isSecond(b);
}

/** Repeats what was pressed last, whatever the device. A direction of each set can be held at once. */
export class Repeater {
  readonly #markView: MarkView;
  /** By source. */
  readonly #holds = new Map<unknown, Hold>();

  constructor(markView: MarkView) {
    this.#markView = markView;
  }

  /** Acts now, and repeats until `source` is released, something else takes over or the view changes. */
  press(source: unknown, action: Action, perform: Perform): void {
    for (const [other, hold] of this.#holds)
      if (other === source || !areOfTwoPlayers(action, hold.action)) this.release(other);
    const isSameView = this.#markView();
    const repeat = (): void => {
      if (!isSameView()) return this.release(source);
      perform(action);
      // The wait starts after the work, so a slow turn never leaves a queue of moves.
      this.#repeatAfter(source, REPEAT_INTERVAL);
    };
    if (repeats(action)) this.#holds.set(source, { action, repeat });
    perform(action);
    this.postpone(source);
  }

  /** Starts the delay before a repeat afresh. */
  postpone(source: unknown): void {
    this.#repeatAfter(source, REPEAT_DELAY);
  }

  release(source: unknown): void {
    clearTimeout(this.#holds.get(source)?.timer);
    this.#holds.delete(source);
  }

  releaseAll(): void {
    for (const source of this.#holds.keys()) this.release(source);
  }

  #repeatAfter(source: unknown, wait: number): void {
    const hold = this.#holds.get(source);
    if (!hold) return;
    clearTimeout(hold.timer);
    hold.timer = setTimeout(hold.repeat, wait);
  }
}
