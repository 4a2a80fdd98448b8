import type { GameEvent } from '../../../engine/index.ts';
import type { Note } from './tunes.ts';

/** A whole multiple of the note's frequency, so that every voice is in tune. A voice's shares add up to 1 at most. */
type Overtone = readonly [multiple: number, share: number, length: number, wave?: OscillatorType];

const VOICES = {
  reed: [
    [1, 0.6, 0.5, 'triangle'],
    [1, 0.15, 0.4, 'sawtooth'],
    [2, 0.25, 0.45],
  ],
  marimba: [
    [1, 0.75, 0.35],
    [4, 0.25, 0.09],
  ],
  bell: [
    [1, 0.55, 0.6],
    [2, 0.15, 0.5],
    [3, 0.2, 0.35],
    [6, 0.1, 0.2],
  ],
  flute: [
    [1, 0.9, 0.55],
    [2, 0.1, 0.4],
  ],
  harp: [
    [1, 0.65, 0.5, 'triangle'],
    [2, 0.25, 0.2],
    [5, 0.1, 0.06],
  ],
  chip: [[1, 0.45, 0.3, 'square']],
  brass: [
    [1, 0.4, 0.4, 'sawtooth'],
    [1, 0.4, 0.45],
  ],
} satisfies Record<string, readonly Overtone[]>;

const CAST: Partial<Record<string, keyof typeof VOICES>> = {
  MIAU: 'reed',
  CAT: 'reed',
  ROCK: 'marimba',
  WALL: 'marimba',
  BOX: 'marimba',
  KEY: 'bell',
  STAR: 'bell',
  ICE: 'bell',
  WATER: 'flute',
  TREE: 'harp',
  GRASS: 'harp',
  SKULL: 'chip',
  FLAG: 'brass',
  FIRE: 'brass',
};

const MIDDLE_C = 60;
const SOLO_LOUDNESS = 0.55;
/** Shared by the notes of a turn. With the ringing of earlier turns, more could clip. */
const CHORD_LOUDNESS = 0.9;
const MAX_NOTES = 12;

/** Any other noun gets its voice from its name, the same in every pack. */
function voiceOf(noun: string): readonly Overtone[] {
  const cast = CAST[noun];
  if (cast) return VOICES[cast];
  const all = Object.values(VOICES);
  return all[Array.from(noun).reduce((sum, letter) => sum + letter.codePointAt(0)!, 0) % all.length];
}

/** All that PLAY sounds in a turn. */
export function chordOf(events: readonly GameEvent[]): Note[] {
  const notes = events.filter((event) => event.kind === 'note');
  const played = [...new Map(notes.map((note) => [`${note.voice} ${note.pitch}`, note])).values()].slice(
    0,
    MAX_NOTES,
  );
  const loudness = Math.min(SOLO_LOUDNESS, CHORD_LOUDNESS / played.length);
  return played.flatMap(({ voice, pitch }) =>
    voiceOf(voice).map(([multiple, share, length, wave = 'sine']) => ({
      pitch: pitch - MIDDLE_C + 12 * Math.log2(multiple),
      loudness: loudness * share,
      length,
      wave,
    })),
  );
}
