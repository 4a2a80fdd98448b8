import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { cellPlaces, editBoard } from '../../e2e/support/paint.ts';
import { printTable } from '../measure.ts';
import { measureFrames, withBrowser } from './page.ts';

const [WIDTH, HEIGHT] = [100, 60];
const MOVES = 480;
/** As a mouse reports, so that every frame has a new cell to paint. */
const MOVE_MILLISECONDS = 8;
const SENTENCES = ['MIAU IS YOU', 'WALL IS STOP', 'ROCK IS PUSH', 'FLAG IS WIN', 'WATER IS SINK'];
const SCENERY = ['wall', 'rock', 'water', 'tree', 'grass'];

const CASES = [
  { name: 'walls on a board a quarter full', piece: 'wall', every: 4 },
  { name: 'words on a board a quarter full', piece: 'is', every: 4 },
  { name: 'walls on a full board', piece: 'wall', every: 1 },
];

function boardWith(every: number): string {
  const rows = Array.from({ length: HEIGHT }, (_row, y) =>
    Array.from({ length: WIDTH }, (_cell, x) =>
      (x + 3 * y) % every === 0 ? SCENERY[(x + y) % SCENERY.length] : '.',
    ),
  );
  const top = [...SENTENCES.flatMap((sentence) => [...sentence.split(' '), '.']), 'miau'];
  rows[0].splice(0, top.length, ...top);
  return rows.map((row) => row.join(' ')).join('\n');
}

/** To and fro along fresh rows. It does not wait for the page, just as a hand does not. */
async function drag(page: Page, placeOf: (x: number, y: number) => [number, number]): Promise<void> {
  const sent: Promise<void>[] = [];
  for (let move = 0; move < MOVES; move++) {
    const [lap, step] = [Math.floor(move / WIDTH), move % WIDTH];
    sent.push(page.mouse.move(...placeOf(lap % 2 === 0 ? step : WIDTH - 1 - step, 5 + 10 * lap)));
    await sleep(MOVE_MILLISECONDS);
  }
  await Promise.all(sent);
}

export async function benchEditor(): Promise<void> {
  const rows: (string | number)[][] = [
    ['', 'frames/s', 'script ms/frame', 'all work ms/frame', 'longest frame ms'],
  ];
  await withBrowser(async (newPage, url) => {
    for (const { name, piece, every } of CASES) {
      const page = await newPage();
      await editBoard(page, boardWith(every), url);
      await page.getByLabel('Find a piece').fill(piece);
      await page.keyboard.press('Enter');
      const placeOf = await cellPlaces(page);
      await page.mouse.move(...placeOf(0, 5));
      await page.mouse.down();
      const cost = await measureFrames(page, () => drag(page, placeOf));
      await page.mouse.up();
      await page
        .getByTestId('paint-cell')
        .filter({ hasText: new RegExp(` ${piece}$`, 'i') })
        .waitFor();
      rows.push([name, cost.framesPerSecond, cost.scriptPerFrame, cost.workPerFrame, cost.longestFrame]);
      await page.close();
    }
  });
  printTable(`Dragging the pen over a ${WIDTH} by ${HEIGHT} board`, rows);
}
