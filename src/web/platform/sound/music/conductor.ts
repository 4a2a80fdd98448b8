import { effect, type ReadonlySignal } from '@preact/signals';
import type { Music } from '../../../../pack/places/types.ts';
import type { Settings } from '../../../../save/settings.ts';
import { Band, isVoiced } from './band.ts';

const TICK_MS = 1000;

/** Keeps the band playing what is asked for, whenever that can be heard. Otherwise nothing runs. */
export class Conductor {
  readonly #music: ReadonlySignal<Music | undefined>;
  readonly #settings: ReadonlySignal<Settings>;
  readonly #wake: () => Promise<AudioContext>;
  #band: Band | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor(
    music: ReadonlySignal<Music | undefined>,
    settings: ReadonlySignal<Settings>,
    wake: () => Promise<AudioContext>,
  ) {
    this.#music = music;
    this.#settings = settings;
    this.#wake = wake;
    effect(() => this.#follow());
    document.addEventListener('visibilitychange', () => this.#follow());
  }

  giveWay(): void {
    this.#band?.giveWay();
  }

  #follow(): void {
    const music = this.#music.value;
    const { muted, musicVolume } = this.#settings.value;
    const volume = muted || document.hidden ? 0 : musicVolume;
    clearTimeout(this.#tick);
    this.#band?.setVolume(volume);
    this.#band?.play(music, Math.random());
    if (volume > 0 && isVoiced(music)) this.#keepTime().catch(() => {});
  }

  /** Waking the audio each time also keeps it from being put to sleep. */
  async #keepTime(): Promise<void> {
    const audio = await this.#wake();
    if (!this.#band) {
      this.#band = new Band(audio.destination);
      return this.#follow();
    }
    this.#band.advance();
    clearTimeout(this.#tick);
    this.#tick = setTimeout(() => this.#follow(), TICK_MS);
  }
}
