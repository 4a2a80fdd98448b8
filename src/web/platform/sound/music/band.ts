import type { Music } from '../../../../pack/places/types.ts';
import { type Bar, compose, type Voiced } from './composer.ts';
import { Instruments } from './instruments.ts';
import { roomBefore } from './room.ts';

// Times are in seconds. A fade is given as the time in which it goes two thirds of the way.

const FULL_GAIN = 0.075;
const VOLUME_FADE = 0.04;
const CROSS_FADE = 0.6;
/** The page may be busy for this long, less the time between two calls of `advance`, and no note is late. */
const AHEAD = 3;
const LEAD_IN = 0.1;
const GIVING_WAY = { fade: 0.012, silence: 6, back: 1.2 };

interface Performance {
  readonly music: Voiced;
  readonly bars: Iterator<Bar, never>;
  readonly fader: GainNode;
  nextBarAt: number;
}

export function isVoiced(music: Music | undefined): music is Voiced {
  return music !== undefined && music.voice !== 'none';
}

/** Plays the music of one place after another. It has no timer, so it plays as well into a recording. */
export class Band {
  readonly #audio: BaseAudioContext;
  readonly #instruments: Instruments;
  readonly #volume: GainNode;
  readonly #presence: GainNode;
  readonly #room: AudioNode;
  #playing: Performance | undefined;

  constructor(out: AudioNode) {
    const audio = (this.#audio = out.context);
    this.#instruments = new Instruments(audio);
    this.#volume = new GainNode(audio, { gain: 0 });
    this.#presence = new GainNode(audio);
    this.#presence.connect(this.#volume).connect(out);
    this.#room = roomBefore(this.#presence);
  }

  /** From 0 to 1. It is squared, so that a slider's steps sound even. */
  setVolume(volume: number): void {
    this.#volume.gain.setTargetAtTime(FULL_GAIN * volume ** 2, this.#audio.currentTime, VOLUME_FADE);
  }

  /** Crosses over to other music, or to none. The same music carries on. */
  play(music: Music | undefined, seed: number): void {
    const old = this.#playing;
    if (JSON.stringify(music) === JSON.stringify(old?.music)) return;
    const now = this.#audio.currentTime;
    old?.fader.gain.setTargetAtTime(0, now, CROSS_FADE);
    this.#playing = undefined;
    if (!isVoiced(music)) return;
    const fader = new GainNode(this.#audio, { gain: 0 });
    // Two keys at once would jar, so the old one has a start.
    const nextBarAt = now + (old ? CROSS_FADE : LEAD_IN);
    fader.gain.setTargetAtTime(1, nextBarAt, CROSS_FADE);
    fader.connect(this.#room);
    this.#playing = { music, bars: compose(music, seed), fader, nextBarAt };
  }

  /** Falls silent for a while. PLAY can sound any note, so nothing less keeps clear of it. */
  giveWay(): void {
    const now = this.#audio.currentTime;
    this.#presence.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(0, now, GIVING_WAY.fade)
      .setTargetAtTime(1, now + GIVING_WAY.silence, GIVING_WAY.back);
  }

  /** Hands the browser the bars that are nearly due. After a pause, the music goes on from where it was. */
  advance(): void {
    const playing = this.#playing;
    if (!playing) return;
    const { music, bars, fader } = playing;
    const now = this.#audio.currentTime;
    const beatLength = 60 / music.tempo;
    if (playing.nextBarAt < now) playing.nextBarAt = now + LEAD_IN;
    while (playing.nextBarAt < now + AHEAD) {
      const bar = bars.next().value;
      for (const note of bar.notes) {
        const start = playing.nextBarAt + note.beat * beatLength;
        this.#instruments.play(note, music.voice, start, start + note.beats * beatLength, fader);
      }
      playing.nextBarAt += bar.beats * beatLength;
    }
  }
}
