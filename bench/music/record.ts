// Runs in the browser.
import type { GameEvent } from '../../src/engine/index.ts';
import { BUILT_IN_PLACES } from '../../src/pack/places/built-in.ts';
import { salvageSettings } from '../../src/save/settings.ts';
import { Band } from '../../src/web/platform/sound/music/band.ts';
import { playNote } from '../../src/web/platform/sound/play-note.ts';
import { tuneOf } from '../../src/web/platform/sound/tunes.ts';
import { chordOf } from '../../src/web/platform/sound/voices.ts';
import { FRAME_SECONDS, type Frame, LOWEST_PITCH, PITCHES } from './frames.ts';

const SAMPLE_RATE = 48_000;
const WINDOW = 16_384;
const SEED = 1;
const { volume, musicVolume } = salvageSettings(undefined);

/** What happens at some second. */
export type Happening = { readonly place: string } | 'play' | 'give-way' | 'win';

function perform(happening: Happening, band: Band, out: AudioNode): void {
  if (typeof happening === 'object') return band.play(BUILT_IN_PLACES[happening.place].music, SEED);
  if (happening === 'give-way') return band.giveWay();
  const notes =
    happening === 'win' ? tuneOf('win') : chordOf([{ kind: 'note', pitch: 72, voice: 'MIAU' } as GameEvent]);
  for (const note of notes) playNote(out, note, volume);
}

/** Only peaks count, so that a low note is not smeared over its neighbours. */
function powerByPitch(decibels: Float32Array): number[] {
  const powers = Array<number>(PITCHES).fill(0);
  for (let bin = 1; bin < decibels.length - 1; bin++) {
    const [below, here, above] = [decibels[bin - 1], decibels[bin], decibels[bin + 1]];
    if (!(here > below && here >= above)) continue;
    const hertz = ((bin + (below - above) / (2 * (below - 2 * here + above))) * SAMPLE_RATE) / WINDOW;
    const row = Math.round(69 + 12 * Math.log2(hertz / 440)) - LOWEST_PITCH;
    if (row >= 0 && row < PITCHES) powers[row] += 10 ** (here / 10);
  }
  return powers;
}

/** Plays the game's own sound at its usual volumes, faster than time, and gives what a listener would get. */
export async function record(seconds: number, script: Readonly<Record<number, Happening>>): Promise<Frame[]> {
  const audio = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mix = new GainNode(audio, { channelCount: 2, channelCountMode: 'explicit' });
  const analyser = new AnalyserNode(audio, { fftSize: WINDOW, smoothingTimeConstant: 0 });
  mix.connect(analyser);
  mix.connect(audio.destination);
  const band = new Band(mix);
  band.setVolume(musicVolume);
  const spectra: number[][] = [];
  const decibels = new Float32Array(analyser.frequencyBinCount);
  for (let time = 0; time < seconds; time += FRAME_SECONDS) {
    void audio.suspend(time).then(() => {
      if (script[time]) perform(script[time], band, mix);
      if (time % 1 === 0) band.advance();
      analyser.getFloatFrequencyData(decibels);
      spectra.push(powerByPitch(decibels));
      return audio.resume();
    });
  }
  const recording = await audio.startRendering();
  const length = FRAME_SECONDS * SAMPLE_RATE;
  return spectra.map((pitches, frame) => {
    let [peak, sum] = [0, 0];
    for (const ear of [0, 1]) {
      for (const sample of recording.getChannelData(ear).subarray(frame * length, (frame + 1) * length)) {
        peak = Math.max(peak, Math.abs(sample));
        sum += sample * sample;
      }
    }
    return { peak, power: sum / (2 * length), pitches };
  });
}
