import { KEYS, type Music } from '../../../../pack/places/types.ts';

// A degree counts the steps of a scale of seven from the keynote, which is 0. So 7 is an octave up, and a chord is
// named by the degree of its root.

export type Progression = readonly [number, number, number, number];

interface Mode {
  /** The semitones from the keynote to each degree. */
  readonly steps: readonly number[];
  /** Degrees that are never played. */
  readonly gaps?: readonly number[];
  /** These start on the keynote, and lean on the chords that set the mode apart. None has a diminished chord. */
  readonly home: readonly Progression[];
  readonly away: readonly Progression[];
  /** The chords that lead back to the keynote. */
  readonly cadences: readonly number[];
}

/** Each progression is four digits. */
function progressions(text: string): Progression[] {
  return text.split(' ').map((digits) => Array.from(digits, Number) as unknown as Progression);
}

const MODES: Record<Music['scale'], Mode> = {
  major: {
    steps: [0, 2, 4, 5, 7, 9, 11],
    home: progressions('0304 0534 0234 0453 0314'),
    away: progressions('3425 5314 3014'),
    cadences: [4, 3],
  },
  minor: {
    steps: [0, 2, 3, 5, 7, 8, 10],
    home: progressions('0526 0304 0654 0534 0354'),
    away: progressions('5624 3054 5364'),
    cadences: [4, 6, 3],
  },
  dorian: {
    steps: [0, 2, 3, 5, 7, 9, 10],
    home: progressions('0303 0263 0104 0643 0314'),
    away: progressions('2314 6304 3046'),
    cadences: [3, 6],
  },
  lydian: {
    steps: [0, 2, 4, 6, 7, 9, 11],
    home: progressions('0101 0154 0201 0601 0141'),
    away: progressions('5104 2601 4051'),
    cadences: [1, 6],
  },
  mixolydian: {
    steps: [0, 2, 4, 5, 7, 9, 10],
    home: progressions('0603 0634 0403 0506 0306'),
    away: progressions('3046 5634 1306'),
    cadences: [6, 4],
  },
  pentatonic: {
    steps: [0, 2, 4, 5, 7, 9, 11],
    gaps: [3, 6],
    home: progressions('0504 0514 0154 0415 0254'),
    away: progressions('5104 1504 5214'),
    cadences: [4, 1],
  },
};

const OCTAVE = 7;
/** As a MIDI number: G below middle C. Every keynote lies in the octave above it. */
const LOWEST_KEYNOTE = 55;

function within(value: number, span: number): number {
  return ((value % span) + span) % span;
}

/** The same note, in the octave that starts at `floor`. */
export function inOctave(degree: number, floor: number): number {
  return floor + within(degree - floor, OCTAVE);
}

/** The notes and chords of one key. */
export class Harmony {
  readonly mode: Mode;
  readonly #keynote: number;

  constructor({ key, scale }: Music) {
    this.mode = MODES[scale];
    this.#keynote = LOWEST_KEYNOTE + within(KEYS.indexOf(key) - LOWEST_KEYNOTE, 12);
  }

  /** As a MIDI number. */
  pitch(degree: number): number {
    return this.#keynote + 12 * Math.floor(degree / OCTAVE) + this.mode.steps[within(degree, OCTAVE)];
  }

  degreeNear(pitch: number): number {
    return this.walk(Math.round(((pitch - this.#keynote) * OCTAVE) / 12) - 1, 1);
  }

  /** The degree so many notes of the scale away. */
  walk(from: number, notes: number): number {
    let degree = from;
    for (let left = Math.abs(notes); left > 0; left -= Number(this.#has(degree))) degree += Math.sign(notes);
    return degree;
  }

  /** Its three degrees in the octave that starts at `floor`, rising. Where the scale has a gap, the next note stands in. */
  chord(root: number, floor: number): number[] {
    return [root, root + 2, root + 4]
      .map((degree) => inOctave(this.#has(degree) ? degree : degree + 1, floor))
      .sort((a, b) => a - b);
  }

  /** The chord's note that is nearest to a degree. Of two, the one on the side that `lean` has the sign of. */
  settle(degree: number, root: number, lean: number): number {
    const distance = (other: number): number => Math.abs(other - degree - Math.sign(lean) / 4);
    return this.chord(root, degree - 3).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  }

  #has(degree: number): boolean {
    return !this.mode.gaps?.includes(within(degree, OCTAVE));
  }
}

/** The semitones from C to the nearest major pentatonic scale that lies within this music's own. */
export function pentatonicShift({ key, scale }: Music): number {
  const isMinor = MODES[scale].steps[2] === 3;
  return within(KEYS.indexOf(key) + (isMinor ? 3 : 0) + 5, 12) - 5;
}
