import type { ReadonlySignal } from '@preact/signals';
import type { Music } from '../../../pack/places/types.ts';
import type { SessionChange } from '../../../play/session.ts';
import type { Settings } from '../../../save/settings.ts';
import { cuesOf, type Cue } from './cues.ts';
import { Conductor } from './music/conductor.ts';
import { playNote } from './play-note.ts';
import { tuneOf, type Note } from './tunes.ts';
import { chordOf } from './voices.ts';

type Part = Cue | 'chord';

/** One part is not repeated sooner, so that quick moves do not pile up into a loud one. */
const SHORTEST_GAP_MS = 45;
const STALE_MS = 400;

/** Turns what happens in a session into notes, over the music. */
export class Speaker {
  readonly #music: ReadonlySignal<Music | undefined>;
  readonly #settings: ReadonlySignal<Settings>;
  readonly #conductor: Conductor;
  readonly #wake: () => Promise<AudioContext>;
  readonly #soundedAt = new Map<Part, number>();

  constructor(
    music: ReadonlySignal<Music | undefined>,
    settings: ReadonlySignal<Settings>,
    wake: () => Promise<AudioContext>,
  ) {
    this.#music = music;
    this.#settings = settings;
    this.#conductor = new Conductor(music, settings, wake);
    this.#wake = wake;
  }

  async play(change: SessionChange): Promise<void> {
    const { volume } = this.#settings.peek();
    if (volume === 0) return;
    const now = performance.now();
    const parts = new Map<Part, readonly Note[]>(
      cuesOf(change).map((cue) => [cue, tuneOf(cue, this.#music.peek())]),
    );
    parts.set('chord', chordOf(change.events));
    const due = [...parts].filter(
      ([part, notes]) =>
        notes.length > 0 && now >= (this.#soundedAt.get(part) ?? -Infinity) + SHORTEST_GAP_MS,
    );
    if (due.length === 0) return;
    for (const [part] of due) this.#soundedAt.set(part, now);
    const audio = await this.#wake();
    // A browser can hold sound back until a later gesture. By then these notes are stale.
    if (performance.now() > now + STALE_MS) return;
    if (due.some(([part]) => part === 'chord')) this.#conductor.giveWay();
    for (const note of due.flatMap(([, notes]) => notes)) playNote(audio.destination, note, volume);
  }
}
