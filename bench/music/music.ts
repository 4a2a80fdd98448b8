import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { garden } from '../../e2e/support/garden.ts';
import { pressMoves } from '../../e2e/support/keys.ts';
import { openPack } from '../../e2e/support/packs.ts';
import { BUILT_IN_PLACES } from '../../src/pack/places/built-in.ts';
import { threadTimes, withBrowser } from '../browser/page.ts';
import { printTable } from '../measure.ts';
import { FRAME_SECONDS, type Frame } from './frames.ts';
import { brightnessOf, keyOf, loudnessOf, peakOf, repetitionOf, shareInScale } from './listen.ts';
import type { record } from './record.ts';
import { spectrogram } from './spectrogram.ts';

type Recorder = typeof record;

const SECONDS = 180;
const IDLE_SECONDS = 20;
const PICTURE = 'dist/bench/music.png';

async function recorderIn(page: Page): Promise<Recorder> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry: 'bench/music/record.ts', name: 'recorder', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: output[0].code });
  // As text, since Playwright is slow to carry so many numbers.
  return async (...given) =>
    JSON.parse(await page.evaluate(`recorder.record(...${JSON.stringify(given)}).then(JSON.stringify)`));
}

function between(frames: readonly Frame[], start: number, end: number): Frame[] {
  return frames.slice(start / FRAME_SECONDS, end / FRAME_SECONDS);
}

async function benchPlaces(recordIn: Recorder, places: readonly string[]): Promise<void> {
  const recordings: Frame[][] = [];
  for (const place of places) recordings.push(await recordIn(SECONDS, { 0: { place } }));
  printTable(`${SECONDS} seconds of each place`, [
    ['', 'voice', 'peak dB', 'RMS dB', 'written in', 'heard in', '% in scale', 'centre Hz', 'repetition'],
    ...recordings.map((frames, index) => {
      const { music } = BUILT_IN_PLACES[places[index]];
      return [
        places[index],
        music.voice,
        peakOf(frames),
        loudnessOf(frames),
        ...[music, keyOf(frames)].map(({ key, scale }) => `${key} ${scale}`),
        100 * shareInScale(frames, music),
        brightnessOf(frames),
        repetitionOf(frames),
      ];
    }),
  ]);
  await writeFile(PICTURE, spectrogram(recordings));
  console.log(`Their spectrograms are in ${PICTURE}.`);
}

async function benchMix(recordIn: Recorder): Promise<void> {
  const crossing = await recordIn(20, { 0: { place: 'garden' }, 10: { place: 'volcano' } });
  const halves = Array.from({ length: 8 }, (_, half) => between(crossing, 10 + half / 2, 10.5 + half / 2));
  const givingWay = await recordIn(12, { 0: { place: 'garden' }, 10: 'give-way' });
  const rows: [string, Frame[]][] = [
    ['a note of PLAY', between(await recordIn(2, { 1: 'play' }), 1, 1.25)],
    ['the music under it', between(givingWay, 10, 10.25)],
    ['the music a quarter second on', between(givingWay, 10.25, 10.5)],
    ['a win', between(await recordIn(2, { 1: 'win' }), 1, 1.5)],
    [
      'the quietest half second of a crossing',
      halves.reduce((a, b) => (loudnessOf(b) < loudnessOf(a) ? b : a)),
    ],
  ];
  printTable('In the mix', [
    ['', 'peak dB', 'RMS dB'],
    ...rows.map(([name, frames]) => [name, peakOf(frames), loudnessOf(frames)]),
  ]);
}

async function idleCost(page: Page, musicVolume: number, motion = 'reduced'): Promise<number[]> {
  const settings = JSON.stringify({ format: 1, motion, volume: 0, musicVolume });
  await page.addInitScript((text) => localStorage.setItem('miau:settings', text), settings);
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'R');
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const readThread = await threadTimes(page);
  const read = async (): Promise<number[]> => {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    const all = processInfo.reduce((seconds, { cpuTime }) => seconds + cpuTime, 0);
    return [(await readThread())['ScriptDuration'] / 1000, all];
  };
  // The page fetches ahead and fills its cache at first.
  await sleep(1000 * IDLE_SECONDS);
  const before = await read();
  await sleep(1000 * IDLE_SECONDS);
  const after = await read();
  await page.close();
  return after.map((seconds, at) => (100 * (seconds - before[at])) / IDLE_SECONDS);
}

/** With names, only those places are recorded. */
export async function benchMusic(names: readonly string[]): Promise<void> {
  await withBrowser(async (newPage) => {
    const studio = await newPage();
    const recordIn = await recorderIn(studio);
    await benchPlaces(recordIn, names.length > 0 ? names : Object.keys(BUILT_IN_PLACES));
    await benchMix(recordIn);
    await studio.close();
    if (names.length > 0) return;
    printTable('Idle play, in % of a core', [
      ['', 'script', 'the whole browser'],
      ['still and silent', ...(await idleCost(await newPage(), 0))],
      ['with music', ...(await idleCost(await newPage(), 0.6))],
      ['with music and motion', ...(await idleCost(await newPage(), 0.6, 'full'))],
    ]);
  });
}
