import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Music } from '../../../pack/places/types.ts';
import type { SessionChange } from '../../../play/session.ts';
import type { Settings } from '../../../save/settings.ts';
import { type OnDemand, onDemand } from '../on-demand.ts';
import type { Speaker } from './speaker.ts';

/** A running context keeps the audio hardware awake. */
const SLEEP_AFTER_MS = 10_000;

/** The page's audio. Nothing is loaded or heard before the player's first gesture, and play needs none of it. */
export class Sound {
  /** What is to be playing. Undefined is silence. */
  readonly music = signal<Music>();
  readonly #hasInput = signal(false);
  readonly #isOn: ReadonlySignal<boolean>;
  readonly #speaker: OnDemand<Speaker>;
  #context: AudioContext | undefined;
  #sleep: ReturnType<typeof setTimeout> | undefined;

  constructor(settings: ReadonlySignal<Settings>) {
    this.#isOn = computed(() => {
      const { volume, musicVolume, muted } = settings.value;
      return this.#hasInput.value && !muted && volume + musicVolume > 0;
    });
    // Two loads may overlap, and two speakers would each play the music.
    let speaker: Speaker | undefined;
    this.#speaker = onDemand(async () => {
      const { Speaker } = await import('./speaker.ts');
      return (speaker ??= new Speaker(this.music, settings, () => this.#wake()));
    });
    effect(() => {
      if (this.#isOn.value && this.music.value) this.#speaker.prefetch();
    });
    const onInput = ({ type }: Event): void => {
      // iOS starts audio only within a tap, and stops it for a call. A swipe is no tap, so any tap must do for it.
      if (this.#noteInput() && type === 'touchend') this.#wake().catch(() => {});
    };
    for (const type of ['keydown', 'pointerup', 'touchend'])
      addEventListener(type, onInput, { capture: true, passive: true });
  }

  play(change: SessionChange): void {
    if (!this.#noteInput() || document.hidden) return;
    this.#speaker
      .load()
      .then((speaker) => speaker.play(change))
      .catch(() => {});
  }

  /** Says whether there may be sound now. A browser does not count every key as leave to play. */
  #noteInput(): boolean {
    if (navigator.userActivation?.hasBeenActive) this.#hasInput.value = true;
    return this.#isOn.peek();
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
