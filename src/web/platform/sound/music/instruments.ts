import type { ScoreNote } from './composer.ts';
import type { Voice } from './styles.ts';

/** One oscillator. Times are in seconds. */
interface Layer {
  /** The strengths of its harmonics, from the first. */
  readonly harmonics: readonly number[];
  readonly level: number;
  readonly attack: number;
  /** The time in which it falls to about a third. */
  readonly decay: number;
  /** The same, once the note is over. */
  readonly release: number;
  /** Of the note's frequency. */
  readonly multiple?: number;
  /** In cents. */
  readonly vibrato?: number;
}

type Instrument = readonly Layer[];

/** What is struck has a bright layer that dies early, over a round one that rings. */
const LEADS: Record<Voice, Instrument> = {
  pluck: [
    { harmonics: [1, 0.35, 0.12], level: 1.1, attack: 0.005, decay: 0.4, release: 0.25 },
    {
      harmonics: [0, 0.6, 0.7, 0.45, 0.1, 0.2, 0, 0.1],
      level: 0.5,
      attack: 0.004,
      decay: 0.09,
      release: 0.09,
    },
  ],
  keys: [
    { harmonics: [1, 0.18], level: 0.66, attack: 0.01, decay: 1, release: 0.2 },
    {
      harmonics: [0.2, 1, 0.35, 0.3],
      level: 0.3,
      attack: 0.008,
      decay: 0.35,
      release: 0.15,
      multiple: 1.001,
    },
  ],
  flute: [
    { harmonics: [1, 0.25, 0.14, 0.03], level: 0.55, attack: 0.09, decay: 5, release: 0.08, vibrato: 11 },
  ],
  bell: [
    { harmonics: [1], level: 0.8, attack: 0.004, decay: 1.1, release: 0.7 },
    { harmonics: [1, 0.4], level: 0.3, attack: 0.003, decay: 0.55, release: 0.5, multiple: 2.003 },
    { harmonics: [1], level: 0.16, attack: 0.002, decay: 0.12, release: 0.12, multiple: 5.4 },
  ],
  glass: [
    { harmonics: [1, 0, 0, 0.1], level: 0.55, attack: 0.04, decay: 1, release: 0.35 },
    { harmonics: [1, 0.4], level: 0.28, attack: 0.2, decay: 1.2, release: 0.4, multiple: 1.004 },
  ],
};

const PAD: Instrument = [
  { harmonics: [1, 0.3, 0.08, 0.04], level: 0.15, attack: 0.9, decay: 5, release: 0.3 },
];
/** Its overtones carry it on a loudspeaker that is too small for the note itself. */
const BASS: Instrument = [{ harmonics: [1, 0.4, 0.12], level: 0.5, attack: 0.04, decay: 1.6, release: 0.15 }];

/** A flute cannot play under itself. */
const ACCOMPANISTS: Partial<Record<Voice, Voice>> = { flute: 'pluck', bell: 'keys' };
const FIGURE_LEVEL = 0.36;
const VIBRATO_HERTZ = 4.8;
/** After so many releases a note is 50 dB down, and can be cut. */
const RELEASES = 6;

function instrumentOf(part: ScoreNote['part'], voice: Voice): Instrument {
  if (part === 'pad') return PAD;
  if (part === 'bass') return BASS;
  return LEADS[(part === 'figure' && ACCOMPANISTS[voice]) || voice];
}

/** Turns written notes into oscillators, which the browser plays with no more script. */
export class Instruments {
  readonly #audio: BaseAudioContext;
  readonly #waves = new Map<Layer, PeriodicWave>();

  constructor(audio: BaseAudioContext) {
    this.#audio = audio;
  }

  play({ part, pitch, strength }: ScoreNote, voice: Voice, start: number, end: number, out: AudioNode): void {
    const audio = this.#audio;
    for (const layer of instrumentOf(part, voice)) {
      const { level, attack, decay, release, multiple = 1, vibrato } = layer;
      const frequency = 440 * 2 ** ((pitch - 69) / 12) * multiple;
      const oscillator = new OscillatorNode(audio, { frequency, periodicWave: this.#waveOf(layer) });
      const envelope = new GainNode(audio, { gain: 0 });
      const top = start + Math.min(attack, (end - start) / 2);
      const stop = Math.min(end + RELEASES * release, top + RELEASES * decay);
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(level * strength * (part === 'figure' ? FIGURE_LEVEL : 1), top)
        .setTargetAtTime(0, top, decay)
        .setTargetAtTime(0, end, release);
      oscillator.connect(envelope).connect(out);
      oscillator.start(start);
      oscillator.stop(stop);
      if (vibrato) this.#waver(oscillator, vibrato, start, stop);
    }
  }

  /** It grows as the note goes on, so short notes are plain. */
  #waver({ detune }: OscillatorNode, cents: number, start: number, stop: number): void {
    const wobble = new OscillatorNode(this.#audio, { frequency: VIBRATO_HERTZ });
    const depth = new GainNode(this.#audio, { gain: 0 });
    depth.gain.setTargetAtTime(cents, start + 0.2, 0.3);
    wobble.connect(depth).connect(detune);
    wobble.start(start);
    wobble.stop(stop);
  }

  #waveOf(layer: Layer): PeriodicWave {
    const wave = this.#waves.get(layer) ?? new PeriodicWave(this.#audio, { imag: [0, ...layer.harmonics] });
    this.#waves.set(layer, wave);
    return wave;
  }
}
