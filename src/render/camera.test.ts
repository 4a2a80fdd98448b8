import { expect, test } from 'vitest';
import { cellAt, dragged, showing, viewThrough } from './camera.ts';

const board = { width: 100, height: 60 };
const fit = { width: 800, height: 480, cell: 8, left: 0, top: 0, ratio: 1 };

test('zooming keeps the cell under the pointer', () => {
  const point = { x: 604, y: 100 };
  expect(cellAt(viewThrough(dragged(fit, 40, point, point), fit, board), point)).toEqual({ x: 75, y: 12 });
});

test('the view stops at the edge, and follows a cell out of sight', () => {
  const view = viewThrough({ cell: 40, x: -50, y: -50 }, fit, board);
  expect([view.left, view.top]).toEqual([20, 20]);
  const followed = viewThrough(showing(view, { x: 50, y: 0 }), fit, board);
  expect(cellAt(followed, { x: 760, y: 30 })).toEqual({ x: 50, y: 0 });
});
