import type { Music } from '../../../../pack/places/types.ts';

export type Voice = Exclude<Music['voice'], 'none'>;

/** What suits a voice. A bar is written in half beats: `x` starts a note, `-` holds it and `.` rests. */
interface Style {
  readonly rhythms: readonly string[];
  /** Broken chords to go under the tune. A digit plays that note of the chord, from the lowest. */
  readonly figures: readonly string[];
  /** The MIDI number that the tune keeps near, in any key. */
  readonly centre: number;
}

export const STYLES: Record<Voice, Style> = {
  pluck: {
    rhythms: ['x-xxx-x-', 'x--xx-x-', 'xxx-x---', '..xxx-x-', 'x--x--x-', 'x-x-xxx-'],
    figures: ['0-1-2-1-', '0--2--1-', '.012--1-'],
    centre: 72,
  },
  keys: {
    rhythms: ['x--xx-', 'x-x-x-', 'x---xx', 'x-xxx-', '..x-x-', 'xxx---'],
    figures: ['..1-2-', '0-2-1-', '.012--'],
    centre: 71,
  },
  flute: {
    rhythms: ['x---x-x-', 'x--xx---', 'x-----xx', 'x-xxx---', '..x-x-x-', 'x-x-x---'],
    figures: ['0-2-1---', '012-----', '..0-1-2-'],
    centre: 76,
  },
  bell: {
    rhythms: ['x---x---', 'x-x-x---', 'x-----x-', '..x-x---', 'x--x----'],
    figures: ['..0---2-', '0--1--2-', '....2-1-'],
    centre: 77,
  },
  glass: {
    rhythms: ['x--x--', 'xxx---', 'x--xxx', 'x-xx--', '.xxx--', 'x----x'],
    figures: ['012---', '0-12--', '...210'],
    centre: 79,
  },
};

export interface Stroke {
  readonly sign: string;
  /** In beats, as is its length. */
  readonly beat: number;
  readonly beats: number;
}

export function strokesOf(bar: string): Stroke[] {
  return Array.from(bar.matchAll(/[^.-]-*/g), ({ 0: text, index }) => ({
    sign: text[0],
    beat: index / 2,
    beats: text.length / 2,
  }));
}
