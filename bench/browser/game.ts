import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { FIRST_LOAD_BUDGET, measureFirstLoad } from '../../e2e/support/first-load.ts';
import { garden } from '../../e2e/support/garden.ts';
import { pressMoves } from '../../e2e/support/keys.ts';
import { openPack, openProof } from '../../e2e/support/packs.ts';
import { startServer } from '../../e2e/support/server.ts';
import { startStaticHost } from '../../e2e/support/static-host.ts';
import { casesFile, loadCases } from '../cases.ts';
import { printTable, randomMoves } from '../measure.ts';
import { measureFrames, threadTimes, withBrowser } from './page.ts';

type Row = [name: string, measured: number, budget: number | string];

const BOARD = 'canvas[data-testid=board][aria-busy=false]';
/** Longer than any effect of a plain move. */
const SETTLE_MILLISECONDS = 600;
const STEP_MILLISECONDS = 100;
const QUIET_MILLISECONDS = 3000;
const IDLE_MILLISECONDS = 10_000;
const IDLE_BUDGET = 3;
const LATENCY_PRESSES = 20;
const WALK_MOVES = 60;
const BURST_PRESSES = 200;

async function movesShown(page: Page): Promise<number> {
  return Number(await page.getByTestId('moves').innerText());
}

async function firstLoad(page: Page): Promise<Row> {
  const host = await startStaticHost();
  const sizes = [...(await measureFirstLoad(page, host.url).finally(host.stop))];
  printTable('Fetched before the first proof is playable', [
    ['', 'kB gzipped'],
    ...sizes.map(([file, size]) => [file, size / 1000]),
  ]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  return ['kB gzipped before the first proof is playable', total / 1000, FIRST_LOAD_BUDGET / 1000];
}

/** The number of the first frame after the key press at whose end the canvas differs. */
async function framesToChange(page: Page, move: string): Promise<number> {
  const watch = await page.locator(BOARD).evaluateHandle((canvas: HTMLCanvasElement) => {
    const before = canvas.toDataURL();
    const count = async (): Promise<number> => {
      for (let frame = 1; frame <= 60; frame++) {
        await new Promise(requestAnimationFrame);
        // A new observer reports within this frame, after every animation callback.
        await new Promise<void>((resolve) => {
          new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(canvas);
        });
        if (canvas.toDataURL() !== before) return frame;
      }
      return Infinity;
    };
    const frames = new Promise<number>((resolve) => {
      addEventListener('keydown', () => resolve(count()), { capture: true, once: true });
    });
    return { frames };
  });
  await pressMoves(page, move);
  return watch.evaluate(({ frames }) => frames);
}

async function latency(page: Page): Promise<Row> {
  let worst = 0;
  for (let press = 0; press < LATENCY_PRESSES; press++) {
    await sleep(SETTLE_MILLISECONDS);
    worst = Math.max(worst, await framesToChange(page, 'RL'[press % 2]));
  }
  return ['frames from key press to changed pixels, at worst', worst, 2];
}

/** Counts the frames in which the page asks for a callback or draws on a canvas. */
async function quietFrames(page: Page): Promise<number> {
  await sleep(SETTLE_MILLISECONDS);
  return page.evaluate(async (milliseconds) => {
    const frames = new Set<unknown>();
    const context = CanvasRenderingContext2D.prototype;
    const spied = [
      [window, 'requestAnimationFrame'],
      [context, 'drawImage'],
      [context, 'clearRect'],
    ] as const;
    const restores = spied.map(([owner, name]) => {
      const real = Reflect.get(owner, name);
      Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
        frames.add(document.timeline.currentTime);
        return real.apply(this, args);
      });
      return () => Reflect.set(owner, name, real);
    });
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    for (const restore of restores) restore();
    return frames.size;
  }, QUIET_MILLISECONDS);
}

/** A headless page cannot be hidden, so it is told that it is. Unlike a hidden one, it still gets frames. */
async function hiddenFrames(page: Page): Promise<number> {
  await page.keyboard.down('Space');
  await page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    dispatchEvent(new Event('blur'));
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  return quietFrames(page);
}

/** It does not wait for the page, just as a hand does not. */
async function burst(page: Page): Promise<Row> {
  const before = await movesShown(page);
  const sent: Promise<void>[] = [];
  const start = performance.now();
  for (let press = 0; press < BURST_PRESSES; press++) {
    const key = press % 2 === 0 ? 'ArrowRight' : 'ArrowLeft';
    sent.push(page.keyboard.down(key), page.keyboard.up(key));
    await sleep(Math.max(0, start + 10 * (press + 1) - performance.now()));
  }
  await Promise.all(sent);
  await sleep(SETTLE_MILLISECONDS);
  return ['presses 10 ms apart that counted', (await movesShown(page)) - before, BURST_PRESSES];
}

/** As a percentage of a core, with life and music, once a key has started both. */
async function idleShare(page: Page): Promise<number> {
  await pressMoves(page, 'W');
  await sleep(QUIET_MILLISECONDS);
  const read = await threadTimes(page);
  const before = await read();
  await sleep(IDLE_MILLISECONDS);
  return (100 * ((await read())['ScriptDuration'] - before['ScriptDuration'])) / IDLE_MILLISECONDS;
}

async function idleCost(page: Page): Promise<Row[]> {
  const server = await startServer();
  try {
    await openProof(page, 'core', 'under-the-pond', server.url);
    const share = await idleShare(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const reduced = await quietFrames(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    return [
      ['% of a core in script while idle', share, IDLE_BUDGET],
      ['frames drawn while idle, with reduced motion', reduced, 0],
      ['frames drawn while hidden', await hiddenFrames(page), 0],
    ];
  } finally {
    await page.close();
    await server.stop();
  }
}

async function frameCost(page: Page, id: string, budget: number): Promise<Row[]> {
  const server = await startServer(casesFile('speed'));
  try {
    await openProof(page, (await loadCases('speed')).id, id, server.url);
    await page.locator(BOARD).waitFor();
    const cost = await measureFrames(page, async () => {
      for (const move of randomMoves(WALK_MOVES, 1)) {
        await Promise.all([pressMoves(page, move), sleep(STEP_MILLISECONDS)]);
      }
    });
    return [
      [`script ms a frame on ${id}`, cost.scriptPerFrame, budget],
      ['  all work, ms a frame', cost.workPerFrame, ''],
      ['  frames a second', cost.framesPerSecond, ''],
      ['  moves played', await movesShown(page), WALK_MOVES],
      ['  % of a core in script while idle', await idleShare(page), IDLE_BUDGET],
    ];
  } finally {
    await page.close();
    await server.stop();
  }
}

export async function benchGame(): Promise<void> {
  const rows: Row[] = [];
  await withBrowser(async (newPage) => {
    const visitor = await newPage();
    rows.push(await firstLoad(visitor));
    await visitor.close();

    const page = await newPage();
    await openPack(page, garden(), 'stroll');
    rows.push(await latency(page), await burst(page));
    await page.close();
    rows.push(...(await idleCost(await newPage())));

    rows.push(...(await frameCost(await newPage(), 'full', 4)));
    rows.push(...(await frameCost(await newPage(), 'huge', 16)));
  });
  printTable('The game in a browser', [['', 'measured', 'budget'], ...rows]);
}
