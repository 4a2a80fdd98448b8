import type { Note } from './tunes.ts';

const MIDDLE_C = 261.63;
const FULL_GAIN = 0.25;
const SILENCE = 0.0001;
/** In seconds. A note that starts at once clicks. */
const ATTACK = 0.006;

function hertz(pitch: number): number {
  return MIDDLE_C * 2 ** (pitch / 12);
}

export function playNote(out: AudioNode, note: Note, volume: number): void {
  const audio = out.context;
  const { pitch, glideTo = pitch, delay = 0, length, loudness, wave = 'sine' } = note;
  const start = audio.currentTime + delay;
  const end = start + length;
  const oscillator = new OscillatorNode(audio, { type: wave });
  oscillator.frequency.setValueAtTime(hertz(pitch), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(glideTo), end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  // Squared, so that the slider's steps sound even.
  envelope.gain.linearRampToValueAtTime(FULL_GAIN * loudness * volume ** 2, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end + length);
  oscillator.connect(envelope).connect(out);
  oscillator.start(start);
  oscillator.stop(end + length);
}
