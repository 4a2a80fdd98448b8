import type { SessionChange } from '../../../play/session.ts';
import { cuesOf, type Cue } from './cues.ts';
import { TUNES, type Note } from './tunes.ts';
import { chordOf } from './voices.ts';

type Part = Cue | 'chord';

const MIDDLE_C = 261.63;
const FULL_GAIN = 0.25;
const SILENCE = 0.0001;
/** In seconds. A note that starts at once clicks. */
const ATTACK = 0.006;
/** One part is not repeated sooner, so that quick moves do not pile up into a loud one. */
const SHORTEST_GAP_MS = 45;
const STALE_MS = 400;

function hertz(pitch: number): number {
  return MIDDLE_C * 2 ** (pitch / 12);
}

function playNote(audio: AudioContext, note: Note, volume: number): void {
  const { pitch, glideTo = pitch, delay = 0, length, loudness, wave = 'sine' } = note;
  const start = audio.currentTime + delay;
  const end = start + length;
  const oscillator = new OscillatorNode(audio, { type: wave });
  oscillator.frequency.setValueAtTime(hertz(pitch), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(glideTo), end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  // Squared, so that the slider's steps sound even.
  envelope.gain.linearRampToValueAtTime(FULL_GAIN * loudness * volume ** 2, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end + length);
}

/** Turns what happens in a session into notes. */
export class Speaker {
  readonly #wake: () => Promise<AudioContext>;
  readonly #soundedAt = new Map<Part, number>();

  constructor(wake: () => Promise<AudioContext>) {
    this.#wake = wake;
  }

  async play(change: SessionChange, volume: number): Promise<void> {
    const now = performance.now();
    const parts = new Map<Part, readonly Note[]>(cuesOf(change).map((cue) => [cue, TUNES[cue]]));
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
    for (const note of due.flatMap(([, notes]) => notes)) playNote(audio, note, volume);
  }
}
