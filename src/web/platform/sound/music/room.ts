import { Dice } from './dice.ts';

const SECONDS = 1.6;
const FIRST_ECHO = 0.02;
const WETNESS = 0.9;

/** The echo of one click: noise that fades and dulls, and differs between the ears. */
function echoOf(audio: BaseAudioContext): AudioBuffer {
  const { sampleRate } = audio;
  const echo = new AudioBuffer({ numberOfChannels: 2, length: Math.round(SECONDS * sampleRate), sampleRate });
  const dice = new Dice('room');
  for (const samples of [echo.getChannelData(0), echo.getChannelData(1)]) {
    let smoothed = 0;
    for (let at = Math.round(FIRST_ECHO * sampleRate); at < samples.length; at++) {
      const left = 1 - at / samples.length;
      smoothed += (0.1 + 0.5 * left) * (2 * dice.roll() - 1 - smoothed);
      samples[at] = smoothed * left * left * left;
    }
  }
  return echo;
}

/** Gives the node to play into. `out` hears that directly, and as a room gives it back. */
export function roomBefore(out: AudioNode): AudioNode {
  const audio = out.context;
  const entrance = new GainNode(audio);
  entrance.connect(out);
  entrance
    .connect(new GainNode(audio, { gain: WETNESS }))
    .connect(new ConvolverNode(audio, { buffer: echoOf(audio) }))
    .connect(out);
  return entrance;
}
