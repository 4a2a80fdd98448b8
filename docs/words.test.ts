import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORDS_PAGE, wordsPage } from '../scripts/words-page.ts';
import { WORDS } from '../src/index.ts';

test('the page of words is up to date: if not, run `npm run docs`', async () => {
  const page = readFileSync(WORDS_PAGE, 'utf8').replaceAll('\r\n', '\n');
  expect(page).toBe(await wordsPage());
  for (const { name } of WORDS) expect(page).toContain(`\n| ${name} `);
});
