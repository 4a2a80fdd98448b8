import { test as base, expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { Session } from '../../src/play/session.ts';
import { buildScene } from '../../src/scene/scene.ts';
import { BoardPixels } from '../board-pixels.ts';
import { readBundledPack } from '../support/packs.ts';
import { startStaticHost } from '../support/static-host.ts';
import { type Tab, withTab } from './browsers.ts';

const KEYS = { U: Key.ARROW_UP, D: Key.ARROW_DOWN, L: Key.ARROW_LEFT, R: Key.ARROW_RIGHT, Z: 'z' };

const core = await readBundledPack('core');
const [proof] = core.proofs;

const test = base.extend<{ url: string }, { tab: Tab }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  tab: [({}, use, { project }) => withTab(project.name, use), { scope: 'worker' }],
  // A host for each check is an origin for each, with nothing stored.
  // oxlint-disable-next-line no-empty-pattern -- As above.
  url: async ({}, use) => {
    const host = await startStaticHost();
    await use(host.url);
    await host.stop();
  },
});

function expectText(tab: Tab, selector: string) {
  return expect.poll(() => tab.run((css) => document.querySelector(css)?.textContent ?? '', selector));
}

async function openProof(tab: Tab, url: string): Promise<void> {
  await tab.open(`${url}#/play/core/${proof.id}`);
  await expectText(tab, '[data-testid=moves]').toBe('0');
}

async function play(tab: Tab, moves: Iterable<string>): Promise<void> {
  for (const move of moves) await tab.press(KEYS[move]);
}

test('the cat is drawn looking the way that it last went', async ({ tab, url }) => {
  const scene = buildScene(new Session(core, proof));
  const expectPose = (x: number, y: number) =>
    expect.poll(async () => {
      const [picture, ratio] = await tab.run(() => {
        const board = document.querySelector<HTMLCanvasElement>('[data-testid=board]')!;
        return [board.toDataURL(), devicePixelRatio] as const;
      });
      return (await BoardPixels.decode(picture, ratio, scene)).pose({ x, y });
    });
  await openProof(tab, url);
  await expectPose(2, 3).toBe('native');
  await play(tab, 'R');
  await expectPose(3, 3).toBe('mirrored');
  await play(tab, 'D');
  await expectPose(3, 4).toBe('mirrored');
  await play(tab, 'L');
  await expectPose(2, 4).toBe('native');
  await play(tab, 'Z');
  await expectPose(3, 4).toBe('mirrored');
});

test('a proof is won, and the win is there after a reload', async ({ tab, url }) => {
  await openProof(tab, url);
  await play(tab, proof.solution!);
  await expectText(tab, 'main').toContain(`Won in ${proof.solution!.length} moves`);
  await tab.open(`${url}#/`);
  await expectText(tab, '.hero').toMatch(/\D1 of \d+ proofs/);
  await tab.reload();
  await expectText(tab, '.hero').toMatch(/\D1 of \d+ proofs/);
});

test('an error in a mod is reported with its cause and place', async ({ tab, url }) => {
  await tab.open(url);
  await expectText(tab, 'main').toContain('Add a pack');
  const source = "\nmodule.exports = { id: 'slip', title: 'Slip', proofs: [{ id: 'a', board: rows }] };";
  // WebDriver can neither drag a file in nor work the system's file chooser.
  await expect
    .poll(() =>
      tab.run((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'slip.cjs'));
        const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
        return !document.body.dispatchEvent(drop);
      }, source),
    )
    .toBe(true);
  await expectText(tab, '[role=alert]').toContain('rows is not defined');
  await expectText(tab, '[role=alert]').toContain('slip.cjs:2');
});
