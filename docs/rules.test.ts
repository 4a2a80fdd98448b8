import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../src/engine/limits.ts';
import { game } from '../src/engine/testing/game.ts';

const page = readFileSync(new URL('rules.md', import.meta.url), 'utf8');

function cellsOf(row) {
  return row
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.replaceAll('`', '').trim());
}

/** The rows of every table whose first column has this heading. */
function examples(heading) {
  const tables = page.match(/(^\|.*\r?\n)+/gm).map((table) => table.trim().split('\n').map(cellsOf));
  const rows = tables.filter(([[first]]) => first === heading).flatMap((table) => table.slice(2));
  if (rows.length === 0) throw new Error(`No table starts with "${heading}".`);
  return rows;
}

test.each(examples('Line'))('%s reads as %s', (line, rules) => {
  expect(game(line).rules.join(', ') || 'nothing').toBe(rules);
});

test.each(examples('Rules'))('%s on %s', (rules, before, moves, after) => {
  expect(game(rules, before).play(moves).shows(after).status).toBe('playing');
});

test("the limits are the engine's", () => {
  const figures = page.slice(page.indexOf('## Limits')).match(/\d+(,\d+)*/g);
  expect(new Set(figures)).toEqual(new Set(Object.values(LIMITS).map((limit) => limit.toLocaleString('en'))));
});
