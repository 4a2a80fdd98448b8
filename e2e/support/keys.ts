import type { Page } from '@playwright/test';

const KEYS: Readonly<Record<string, string>> = {
  U: 'ArrowUp',
  D: 'ArrowDown',
  L: 'ArrowLeft',
  R: 'ArrowRight',
  W: 'Space',
  Z: 'z',
  Y: 'y',
  X: 'r',
};

/** One letter a key press: U, D, L, R and W move; Z undoes, Y redoes and X resets. Spaces are ignored. */
export async function pressMoves(page: Page, moves: Iterable<string>): Promise<void> {
  for (const move of moves) {
    if (move === ' ') continue;
    const key = KEYS[move];
    if (!key) throw new Error(`No key plays the move "${move}".`);
    await page.keyboard.press(key);
  }
}
