import { type Action, type Perform, repeats } from '../../../play/actions.ts';

/** In milliseconds. The delay outlasts a slow tap. */
const REPEAT_DELAY = 300;
const REPEAT_INTERVAL = 120;

/** Returns a check that the player still faces the same view as now. */
export type MarkView = () => () => boolean;

/** Repeats what is held. One thing repeats at a time, whatever the device: the one pressed last. */
export class Repeater {
  readonly #markView: MarkView;
  #held: { readonly source: unknown; readonly repeat: () => void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(markView: MarkView) {
    this.#markView = markView;
  }

  /** Acts now, and repeats until `source` is released, something else is pressed or the view changes. */
  press(source: unknown, action: Action, perform: Perform): void {
    this.releaseAll();
    const isSameView = this.#markView();
    const repeat = (): void => {
      if (!isSameView()) return this.releaseAll();
      perform(action);
      // The wait starts after the work, so a slow turn never leaves a queue of moves.
      this.#repeatAfter(source, REPEAT_INTERVAL);
    };
    if (repeats(action)) this.#held = { source, repeat };
    perform(action);
    this.postpone(source);
  }

  /** Starts the delay before a repeat afresh. */
  postpone(source: unknown): void {
    this.#repeatAfter(source, REPEAT_DELAY);
  }

  release(source: unknown): void {
    if (this.#held?.source === source) this.releaseAll();
  }

  releaseAll(): void {
    clearTimeout(this.#timer);
    this.#held = undefined;
  }

  #repeatAfter(source: unknown, wait: number): void {
    if (!this.#held || this.#held.source !== source) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#held.repeat, wait);
  }
}
