import type { ReadonlySignal } from '@preact/signals';
import type { SessionChange } from '../../../play/session.ts';
import type { Settings } from '../../../save/settings.ts';
import { onDemand } from '../on-demand.ts';

/** A running context keeps the audio hardware awake. */
const SLEEP_AFTER_MS = 10_000;

/** The page's audio. Nothing is loaded or heard before the player's first gesture, and play needs none of it. */
export class Sound {
  readonly #settings: ReadonlySignal<Settings>;
  readonly #speaker = onDemand(async () => new (await import('./speaker.ts')).Speaker(() => this.#wake()));
  #context: AudioContext | undefined;
  #sleep: ReturnType<typeof setTimeout> | undefined;

  constructor(settings: ReadonlySignal<Settings>) {
    this.#settings = settings;
    // iOS starts audio only within a tap, and stops it for a call. A swipe is no tap, so any tap must do for it.
    const unlock = (): void => {
      if (this.#isAudible()) this.#wake().catch(() => {});
    };
    addEventListener('touchend', unlock, { capture: true, passive: true });
  }

  play(change: SessionChange): void {
    if (!this.#isAudible() || !navigator.userActivation?.hasBeenActive) return;
    this.#speaker
      .load()
      .then((speaker) => speaker.play(change, this.#settings.peek().volume))
      .catch(() => {});
  }

  #isAudible(): boolean {
    const { volume, muted } = this.#settings.peek();
    return !muted && volume > 0 && !document.hidden;
  }

  /** Gives the audio once it runs, which a browser may put off until a later gesture. */
  async #wake(): Promise<AudioContext> {
    const audio = (this.#context ??= new AudioContext());
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => void audio.suspend(), SLEEP_AFTER_MS);
    await audio.resume();
    return audio;
  }
}
