import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROBLEMS_PAGE, problemsPage } from '../scripts/problems-page.ts';

test('the page of problems is up to date: if not, run `npm run docs`', async () => {
  expect(readFileSync(PROBLEMS_PAGE, 'utf8').replaceAll('\r\n', '\n')).toBe(await problemsPage());
});
