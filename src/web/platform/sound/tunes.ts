import type { Music } from '../../../pack/places/types.ts';
import type { Cue } from './cues.ts';
import { pentatonicShift } from './music/harmony.ts';

/** Pitches are semitones above middle C, and times are seconds. */
export interface Note {
  readonly pitch: number;
  readonly glideTo?: number;
  readonly delay?: number;
  readonly length: number;
  /** From 0 to 1. */
  readonly loudness: number;
  readonly wave?: OscillatorType;
}

function run(pitches: readonly number[], gap: number, note: Omit<Note, 'pitch'>): Note[] {
  return pitches.map((pitch, index) => ({ ...note, pitch, delay: index * gap }));
}

/** They rest on one pentatonic scale, so that any two agree. */
const TUNES: Record<Cue, readonly Note[]> = {
  step: [{ pitch: 7, glideTo: 4, length: 0.06, loudness: 0.3 }],
  push: [{ pitch: 0, glideTo: -5, length: 0.12, loudness: 0.55, wave: 'triangle' }],
  bump: [{ pitch: -5, glideTo: -15, length: 0.1, loudness: 0.7, wave: 'triangle' }],
  stuck: run([-8, -8], 0.06, { length: 0.04, loudness: 0.6, wave: 'triangle' }),
  // Low tones that clash, for want of noise.
  blast: [
    { pitch: -10, glideTo: -36, length: 0.4, loudness: 0.8, wave: 'triangle' },
    { pitch: -3, glideTo: -41, length: 0.22, loudness: 0.2, wave: 'sawtooth' },
    { pitch: 3.5, glideTo: -34, length: 0.16, loudness: 0.15, wave: 'square' },
  ],
  edge: [{ pitch: 21, glideTo: 0, length: 0.4, loudness: 0.35 }],
  back: run([16, 12, 9], 0.04, { length: 0.06, loudness: 0.25, wave: 'triangle' }),
  undo: [{ pitch: 2, glideTo: 9, length: 0.07, loudness: 0.25 }],
  reset: run([12, 7, 0], 0.045, { length: 0.12, loudness: 0.3 }),
  'rule-made': run([12, 19], 0.07, { length: 0.3, loudness: 0.5 }),
  'rule-broken': run([9, 2], 0.07, { length: 0.2, loudness: 0.45, wave: 'triangle' }),
  sink: [
    { pitch: 12, glideTo: -8, length: 0.16, loudness: 0.7 },
    { pitch: 4, glideTo: 21, delay: 0.14, length: 0.1, loudness: 0.4 },
  ],
  melt: [
    { pitch: 19, glideTo: -3, length: 0.42, loudness: 0.35, wave: 'triangle' },
    { pitch: 19.4, glideTo: -2.5, length: 0.42, loudness: 0.25, wave: 'triangle' },
  ],
  unlock: [
    { pitch: 31, length: 0.03, loudness: 0.3, wave: 'triangle' },
    { pitch: 24, delay: 0.07, length: 0.35, loudness: 0.4, wave: 'triangle' },
  ],
  transform: run([7, 14, 9, 16, 21], 0.035, { length: 0.12, loudness: 0.3 }),
  teleport: [{ pitch: 0, glideTo: 28, length: 0.24, loudness: 0.45 }],
  bonus: run([21, 24, 28], 0.05, { length: 0.2, loudness: 0.35 }),
  crumble: run([2, -3, -8], 0.03, { length: 0.06, loudness: 0.5, wave: 'triangle' }),
  defeat: run([4, 0, -3], 0.11, { length: 0.3, loudness: 0.55, wave: 'triangle' }),
  win: run([0, 7, 12, 16, 19, 24], 0.075, { length: 0.6, loudness: 0.45 }),
};

/** In the key of the music, if there is any. */
export function tuneOf(cue: Cue, music?: Music): Note[] {
  const shift = music ? pentatonicShift(music) : 0;
  return TUNES[cue].map(({ pitch, glideTo = pitch, ...note }) => ({
    ...note,
    pitch: pitch + shift,
    glideTo: glideTo + shift,
  }));
}
