import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { download } from './support/editor.ts';
import { expect, openPack, servePack, test } from './support/index.ts';

const BOARD = ['MIAU IS YOU', 'miau . .'];
const SOURCE = `module.exports = ${JSON.stringify({
  id: 'tour',
  title: 'Tour',
  places: {
    white: { music: { key: 'C', scale: 'pentatonic', voice: 'keys', tempo: 140 } },
    black: { music: { key: 'F#', scale: 'pentatonic', voice: 'keys', tempo: 140 } },
    mute: { music: { voice: 'none' } },
  },
  proofs: [
    ...['white', 'black', 'mute'].map((place) => ({ id: place, title: place, place, board: BOARD })),
    { id: 'next', title: 'next', place: 'white', board: BOARD },
  ],
})};`;

interface Ear {
  /** The MIDI number of each note of the music so far. */
  pitches: number[];
  /** All that the page sounds passes through it. */
  meter?: AnalyserNode;
}

declare const ear: Ear;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const heard: Ear = { pitches: [] };
    Object.assign(window, { ear: heard });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.meter = new AnalyserNode(this, { fftSize: 16_384 });
        heard.meter.connect(this.destination);
        Object.defineProperty(this, 'destination', { value: heard.meter });
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      override start(when?: number): void {
        super.start(when);
        if (this.type === 'custom')
          heard.pitches.push(Math.round(69 + 12 * Math.log2(this.frequency.value / 440)));
      }
    };
  }),
);

function expectSound(page: Page, expected: 'heard' | 'silent'): Promise<void> {
  const listen = (): string => {
    const samples = new Float32Array(16_384);
    ear.meter?.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.0005) ? 'heard' : 'silent';
  };
  return expect.poll(() => page.evaluate(listen), { timeout: 15_000, intervals: [100] }).toBe(expected);
}

async function goTo(page: Page, id: string): Promise<void> {
  await page.evaluate((hash) => (location.hash = hash), `#/play/tour/${id}`);
  await expect(page.locator(`[data-proof="tour/${id}"] [data-testid=board]`)).toHaveAttribute(
    'aria-busy',
    'false',
  );
}

/** It makes no move, so no effect is heard. */
async function begin(page: Page): Promise<void> {
  await openPack(page, SOURCE, 'white');
  await goTo(page, 'white');
  expect(await page.evaluate(() => ear.meter)).toBeUndefined();
  await page.keyboard.press('9');
  await expectSound(page, 'heard');
}

test('music starts with the first input, plays on in a menu, and changes with the place', async ({
  page,
}) => {
  const keysPlayed = (): Promise<string[]> =>
    page.evaluate(() => [
      ...new Set(
        ear.pitches.splice(0).map((pitch) => ([1, 3, 6, 8, 10].includes(pitch % 12) ? 'black' : 'white')),
      ),
    ]);
  await begin(page);
  await goTo(page, 'next');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tour');
  expect(await keysPlayed()).toEqual(['white']);
  await expect.poll(keysPlayed).toEqual(['white']);
  await goTo(page, 'black');
  await expect.poll(keysPlayed).toEqual(['black']);
  await goTo(page, 'mute');
  await expectSound(page, 'silent');
});

test('Mute, its own volume and a hidden tab each stop it', async ({ page }) => {
  const hide = (value: boolean): Promise<unknown> =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await begin(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Mute', { exact: true }).check();
  await expectSound(page, 'silent');
  await page.getByLabel('Effects').fill('0');
  await expectSound(page, 'heard');
  await hide(true);
  await expectSound(page, 'silent');
  await hide(false);
  await expectSound(page, 'heard');
  await page.getByLabel('Music').fill('0');
  await expectSound(page, 'silent');
});

test('the editor is silent, but for a playtest', async ({ page }) => {
  await begin(page);
  await page.getByRole('button', { name: /^Edit/ }).click();
  await expectSound(page, 'silent');
  await page.getByRole('button', { name: /^Playtest/ }).click();
  await expectSound(page, 'heard');
  await page.getByRole('button', { name: 'Back to editing' }).click();
  await expectSound(page, 'silent');
});

test('an exported page has it too', async ({ page }) => {
  await page.goto(`${(await servePack(page, SOURCE)).url}#/list/tour`);
  const file = await download(page, page.getByRole('button', { name: 'Export as a page' }));
  await page.goto(`${pathToFileURL(file).href}#/play/tour/white`);
  await page.keyboard.press('9');
  await expectSound(page, 'heard');
});
