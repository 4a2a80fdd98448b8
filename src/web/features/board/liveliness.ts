import { withLife } from '../../../scene/life.ts';
import type { Frame } from '../../../scene/types.ts';
import type { ThemeName } from '../../../render/theme.ts';

/** In milliseconds. */
const REST_AFTER = 60_000;
const FADE = 1500;
const SHORTEST_GAP = 50;
/** A board that cannot be drawn this often would only jerk, and so has no life. */
const LONGEST_GAP = 250;
/** The share of the time that drawing life may take. */
const SHARE_OF_TIME = 0.015;
const INPUTS = ['keydown', 'pointerdown', 'pointermove', 'visibilitychange'];

/** Times the life of one board: how strong it is, and when its next frame is due. */
export class Liveliness {
  readonly #requestFrame: () => void;
  readonly #closing = new AbortController();
  #wokeAt = performance.now();
  #inputAt = this.#wokeAt;
  #movedAt = this.#wokeAt;
  /** What a frame takes to draw, smoothed. */
  #cost = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(requestFrame: () => void) {
    this.#requestFrame = requestFrame;
    for (const type of INPUTS)
      document.addEventListener(type, () => this.#stir(), { signal: this.#closing.signal, passive: true });
  }

  /** The board has changed, by whatever device. */
  noteMove(): void {
    this.#movedAt = performance.now();
    this.#stir();
  }

  enliven(frame: Frame, theme: ThemeName, now: number): Frame {
    const strength = Math.min(1, (now - this.#wokeAt) / FADE, (this.#inputAt + REST_AFTER - now) / FADE);
    if (strength <= 0 || this.#gap() > LONGEST_GAP) return frame;
    return withLife(frame, { time: now / 1000, stillFor: (now - this.#movedAt) / 1000, strength, theme });
  }

  /** For after a frame that was begun at this time. */
  schedule(began: number): void {
    clearTimeout(this.#timer);
    // One slow frame, such as the first, must not put an end to life.
    const cost = Math.min(performance.now() - began, 2 * this.#cost + 1);
    const wasLively = this.#gap() <= LONGEST_GAP;
    this.#cost += (cost - this.#cost) / 8;
    const isDue = wasLively && began < this.#inputAt + REST_AFTER && !document.hidden;
    this.#timer = isDue ? setTimeout(this.#requestFrame, this.#gap()) : undefined;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#closing.abort();
  }

  #gap(): number {
    return Math.max(SHORTEST_GAP, this.#cost / SHARE_OF_TIME);
  }

  #stir(): void {
    const now = performance.now();
    if (now > this.#inputAt + REST_AFTER) this.#wokeAt = now;
    this.#inputAt = now;
    if (document.hidden) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    } else if (this.#timer === undefined && this.#gap() <= LONGEST_GAP) this.#requestFrame();
  }
}
