import { expect, test } from 'vitest';
import { sessionUnderYou } from '../../../play/testing/under-you.ts';
import { chordOf } from './voices.ts';

const chord = (board) => chordOf(sessionUnderYou(board).step('W'));

test.each([
  ['[C] [4]', 0],
  ['[A] [4]', 9],
  ['[C] [SHARP]', 13],
  ['[B] [FLAT] [6]', 34],
])('%s is %i semitones above middle C in every voice, and its overtones are in tune', (note, pitch) => {
  for (const noun of ['MIAU', 'ROCK', 'KEY', 'WATER', 'TREE', 'SKULL', 'FLAG', 'DOOR']) {
    const tones = chord(`${noun} PLAY ${note} / ${noun.toLowerCase()}`);
    expect(tones[0].pitch).toBe(pitch);
    for (const multiple of tones.map((tone) => 2 ** ((tone.pitch - pitch) / 12)))
      expect(multiple).toBeCloseTo(Math.round(multiple), 6);
  }
});

test('the voice depends on the noun', () => {
  const voices = ['MIAU', 'ROCK', 'KEY', 'WATER'].map((noun) =>
    chord(`${noun} PLAY [C] / ${noun.toLowerCase()}`),
  );
  expect(new Set(voices.map((tones) => JSON.stringify(tones))).size).toBe(4);
});

test('many notes share the loudness of one turn', () => {
  const rules = Array.from('ABCDEFG', (letter) => `ALL PLAY [${letter}]`).join(' / ');
  const tones = chord(`${rules} / miau rock key water`);
  expect(tones.length).toBeGreaterThan(12);
  expect(tones.reduce((sum, { loudness }) => sum + loudness, 0)).toBeLessThan(1);
});
