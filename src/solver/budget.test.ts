import { expect, test } from 'vitest';
import { Budget } from './budget.ts';

test.each([
  [0.5, 0, false, false],
  [1.05, 0, true, false],
  [1.5, 0, true, true],
  [1.5, 2, true, false],
  [3.5, 2, true, true],
])('at %d s of one with %d to spare, time is up: %s, and overdue: %s', (at, spare, isTimeUp, isOverdue) => {
  let now = 0;
  const budget = new Budget({ clock: () => now });
  budget.resume(1, spare);
  now = at;
  budget.spend(1);
  expect(budget).toMatchObject({ isTimeUp, isOverdue });
});
