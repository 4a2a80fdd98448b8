import { createCanvas } from '@napi-rs/canvas';
import { type Frame, PITCHES } from './frames.ts';

const CELL = 2;
/** In dB: what is drawn white, and how far below that is black. */
const [TOP, RANGE] = [-45, 45];

/** A PNG with a strip for each recording, from the top. Time runs to the right, and a row is a semitone. */
export function spectrogram(recordings: readonly (readonly Frame[])[]): Buffer {
  const strip = (PITCHES + 1) * CELL;
  const canvas = createCanvas(recordings[0].length * CELL, recordings.length * strip);
  const context = canvas.getContext('2d');
  for (const [index, frames] of recordings.entries()) {
    for (const [column, { pitches }] of frames.entries()) {
      for (const [row, power] of pitches.entries()) {
        const level = Math.min(1, Math.max(0, 1 + (10 * Math.log10(power) - TOP) / RANGE));
        context.fillStyle = `hsl(${260 + 160 * level}, 90%, ${90 * level}%)`;
        context.fillRect(column * CELL, index * strip + (PITCHES - 1 - row) * CELL, CELL, CELL);
      }
    }
  }
  return canvas.toBuffer('image/png');
}
