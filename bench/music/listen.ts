import { KEYS, type Music, SCALES } from '../../src/pack/places/types.ts';
import { FRAME_SECONDS, type Frame, LOWEST_PITCH, PITCHES } from './frames.ts';

/** Stated here again, so that the music is not measured by its own table. */
const SEMITONES: Record<Music['scale'], readonly number[]> = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  pentatonic: [0, 2, 4, 7, 9],
};
const SHORTEST_LOOP_SECONDS = 4;

type Key = Pick<Music, 'key' | 'scale'>;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function centred(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let [ab, aa, bb] = [0, 0, 0];
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    ab += a[at] * b[at];
    aa += a[at] * a[at];
    bb += b[at] * b[at];
  }
  return ab / Math.sqrt(aa * bb);
}

/** In dB of full scale, as is the loudness. */
export function peakOf(frames: readonly Frame[]): number {
  return 20 * Math.log10(Math.max(...frames.map(({ peak }) => peak)));
}

export function loudnessOf(frames: readonly Frame[]): number {
  return 10 * Math.log10(sum(frames.map(({ power }) => power)) / frames.length);
}

function spectrumOf(frames: readonly Frame[]): number[] {
  return Array.from({ length: PITCHES }, (_, row) => sum(frames.map(({ pitches }) => pitches[row])));
}

/** The power of each of the twelve notes, from the keynote up. */
function chromaOf(frames: readonly Frame[], key: Music['key']): number[] {
  const spectrum = spectrumOf(frames);
  return KEYS.map((_, above) =>
    sum(spectrum.filter((_power, row) => (LOWEST_PITCH + row) % 12 === (KEYS.indexOf(key) + above) % 12)),
  );
}

/** The best fit among all keys and scales, where the keynote weighs 3, its fifth 2 and the scale's other notes 1. */
export function keyOf(frames: readonly Frame[]): Key {
  const fits = KEYS.flatMap((key) => {
    const heard = centred(chromaOf(frames, key).map(Math.sqrt));
    return SCALES.map((scale) => {
      const weights = KEYS.map(
        (_, above) => ({ 0: 3, 7: 2 })[above] ?? Number(SEMITONES[scale].includes(above)),
      );
      return { key, scale, fit: cosine(heard, centred(weights.map(Math.sqrt))) };
    });
  });
  return fits.reduce((a, b) => (b.fit > a.fit ? b : a));
}

export function shareInScale(frames: readonly Frame[], { key, scale }: Key): number {
  const chroma = chromaOf(frames, key);
  return sum(SEMITONES[scale].map((above) => chroma[above])) / sum(chroma);
}

/** In hertz: the mean pitch, weighted by amplitude. */
export function brightnessOf(frames: readonly Frame[]): number {
  const amplitudes = spectrumOf(frames).map(Math.sqrt);
  const pitch = sum(amplitudes.map((amplitude, row) => amplitude * (LOWEST_PITCH + row))) / sum(amplitudes);
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** The best correlation of the spectrogram with itself, shifted by up to half its length. A loop gives 1, and noise 0. */
export function repetitionOf(frames: readonly Frame[]): number {
  const rows = Array.from({ length: PITCHES }, (_, row) =>
    centred(frames.map(({ pitches }) => Math.sqrt(pitches[row]))),
  );
  const cells = Float64Array.from(frames.flatMap((_, frame) => rows.map((row) => row[frame])));
  let most = 0;
  for (let shift = SHORTEST_LOOP_SECONDS / FRAME_SECONDS; shift <= frames.length / 2; shift++)
    most = Math.max(most, cosine(cells, cells.subarray(shift * PITCHES)));
  return most;
}
