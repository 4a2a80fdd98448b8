import { describe, expect, test } from 'vitest';
import { BUILT_IN_PLACES } from '../../../../pack/places/built-in.ts';
import { KEYS, SCALES, VOICES } from '../../../../pack/places/types.ts';
import { tuneOf } from '../tunes.ts';
import { compose } from './composer.ts';

const NOTES_ON_C = {
  major: 'C D E F G A B',
  minor: 'C D Eb F G Ab Bb',
  dorian: 'C D Eb F G A Bb',
  lydian: 'C D E F# G A B',
  mixolydian: 'C D E F G A Bb',
  pentatonic: 'C D E G A',
};

const EVERY_MUSIC = KEYS.flatMap((key) =>
  SCALES.flatMap((scale) => VOICES.slice(1).map((voice) => ({ key, scale, voice, tempo: 70 }))),
);

function barsOf(music, seed, length) {
  const bars = compose(music, seed);
  return Array.from({ length }, () => bars.next().value);
}

const onC = (pitch, { key }) => KEYS[(pitch + 120 - KEYS.indexOf(key)) % 12];
const partOf = (bar, name) => bar.notes.filter(({ part }) => part === name);
const tuneText = (bars) =>
  bars.map((bar) => partOf(bar, 'tune').map(({ pitch, beats }) => `${pitch}:${beats}`)).join('|');

test('every key, scale and voice keeps to its notes, its range and its bars', () => {
  const ranges = { tune: [55, 96], figure: [55, 84], pad: [48, 76], bass: [38, 62] };
  for (const [seed, music] of EVERY_MUSIC.entries()) {
    const bars = barsOf(music, seed, 90);
    const heard = new Set(bars.flatMap(({ notes }) => notes.map(({ pitch }) => onC(pitch, music))));
    expect(KEYS.filter((note) => heard.has(note)).join(' ')).toBe(NOTES_ON_C[music.scale]);
    const strays = bars.flatMap((bar) =>
      bar.notes.filter(
        ({ part, pitch, beat, beats, strength }) =>
          !(pitch >= ranges[part][0] && pitch <= ranges[part][1]) ||
          !(beat >= 0 && beats > 0 && beat + beats < bar.beats + 0.05) ||
          !(strength > 0 && strength <= 1),
      ),
    );
    expect(strays).toEqual([]);
  }
});

test('a win sounds in the key of the music', () => {
  for (const music of EVERY_MUSIC) {
    const notes = tuneOf('win', music).map(({ pitch }) => onC(pitch, music));
    expect(NOTES_ON_C[music.scale].split(' ')).toEqual(expect.arrayContaining(notes));
  }
});

test('each built-in place opens with a tune of its own', () => {
  const openings = Object.values(BUILT_IN_PLACES).map(({ music }) => tuneText(barsOf(music, 0, 5)));
  expect(new Set(openings).size).toBe(openings.length);
});

describe.each(Object.entries(BUILT_IN_PLACES))('%s', (_, { music }) => {
  const bars = barsOf(music, 1, 400);
  const tuned = bars.filter((bar) => partOf(bar, 'tune').length > 0);
  const stretches = (length) =>
    Array.from({ length: Math.floor(tuned.length / length) }, (_each, at) =>
      tuneText(tuned.slice(at * length, (at + 1) * length)),
    );

  test('follows from its seed, but opens with the same tune whatever that is', () => {
    expect(barsOf(music, 1, 400)).toEqual(bars);
    const other = barsOf(music, 2, 60);
    expect(tuneText(other.slice(0, 5))).toBe(tuneText(bars.slice(0, 5)));
    expect(tuneText(other)).not.toBe(tuneText(bars.slice(0, 60)));
  });

  test('brings its opening back, and is mostly new', () => {
    const [opening, ...later] = stretches(4);
    expect(later).toContain(opening);
    expect(new Set(stretches(8)).size / stretches(8).length).toBeGreaterThan(0.7);
  });

  test('holds only notes of the chord, and seldom leaps beyond a fifth', () => {
    const clashes = bars.flatMap((bar) => {
      const chord = partOf(bar, 'pad').map(({ pitch }) => pitch % 12);
      return partOf(bar, 'tune').filter(
        ({ beats, pitch }) => chord.length > 0 && beats > 1 && !chord.includes(pitch % 12),
      );
    });
    expect(clashes).toEqual([]);
    const pitches = tuned.flatMap((bar) => partOf(bar, 'tune').map(({ pitch }) => pitch));
    const leaps = pitches.slice(1).filter((pitch, at) => Math.abs(pitch - pitches[at]) > 7);
    expect(leaps.length / pitches.length).toBeLessThan(0.15);
  });

  test('comes home to the keynote, and then rests', () => {
    const endings = bars.flatMap(({ notes }, at) =>
      notes.length === 0
        ? [
            bars
              .slice(0, at)
              .flatMap((bar) => partOf(bar, 'tune'))
              .at(-1),
          ]
        : [],
    );
    expect(endings.length).toBeGreaterThan(8);
    expect(new Set(endings.map(({ pitch }) => KEYS[pitch % 12]))).toEqual(new Set([music.key]));
  });
});
