import { expect, test } from 'vitest';
import { levelOf, palette, rowsOf } from '../testing/boards.ts';
import { copy, erase, limitFault, paint, paste, regionAt, resize, sameBoard, turn, wholeOf } from './grid.ts';
import { cellsIn, lineBetween, outlineOf } from './shapes.ts';

const brush = (text: string) => levelOf(text).pieces[0];
const paintAll = (rows: string, text: string, stacking = false) =>
  rowsOf(paint(levelOf(rows), cellsIn(wholeOf(levelOf(rows))), brush(text), palette, stacking));

test('paint replaces its own layer, and a floor goes beneath', () => {
  expect(paintAll('. wall tile tile+IS', 'rock')).toBe('rock rock tile+rock tile+rock');
  expect(paintAll('. wall tile', 'tile')).toBe('tile tile+wall tile');
});

test('stacking adds a piece once, with its heading', () => {
  expect(paintAll('wall rock', 'rock:up', true)).toBe('wall+rock:up rock:up');
});

test('the eraser takes a stack or its top', () => {
  const level = levelOf('wall+rock');
  expect(rowsOf(erase(level, [{ x: 0, y: 0 }]))).toBe('.');
  expect(
    rowsOf(
      erase(
        level,
        [
          { x: 0, y: 0 },
          { x: 0, y: 0 },
        ],
        true,
      ),
    ),
  ).toBe('wall');
});

test('lines have no gaps, and outlines no middle', () => {
  const blank = levelOf('. . . / . . . / . . .');
  const draw = (cells: ReturnType<typeof cellsIn>) => rowsOf(paint(blank, cells, brush('IS'), palette));
  expect(draw(lineBetween({ x: 2, y: 0 }, { x: 0, y: 2 }))).toBe('. . IS / . IS . / IS . .');
  expect(draw(outlineOf(wholeOf(blank)))).toBe('IS IS IS / IS . IS / IS IS IS');
});

test('a region neither leaks through a corner nor wraps round an edge', () => {
  expect(regionAt(levelOf('. wall . / . wall . / wall . .'), { x: 0, y: 0 })).toHaveLength(2);
});

test('a paste spares what lies under its gaps, and grows the board', () => {
  const clip = copy(levelOf('IS tile+rock . key'), { x: 1, y: 0, width: 3, height: 1 });
  expect(rowsOf(paste(levelOf('wall wall'), clip, { x: 0, y: 0 }))).toBe('tile+rock wall key');
});

test.each([
  ['left', 1, '. rock key / . IS box'],
  ['left', -1, 'key / box'],
  ['right', -1, 'rock / IS'],
  ['top', -1, 'IS box'],
  ['bottom', 1, 'rock key / IS box / . .'],
] as const)('resizing the %s by %i', (edge, by, rows) => {
  expect(rowsOf(resize(levelOf('rock key / IS box'), edge, by))).toBe(rows);
});

test('turning is clockwise', () => {
  const level = levelOf('rock rock:up key');
  expect(rowsOf(turn(level, { x: 0, y: 0, width: 2, height: 1 }))).toBe('rock:down rock key');
});

test('the order of a stack tells boards apart', () => {
  expect(sameBoard(levelOf('rock+key'), levelOf('key+rock'))).toBe(false);
});

test('the limits are those of a pack', () => {
  const widest = resize(levelOf('rock'), 'right', 127);
  expect(limitFault(widest)).toBeUndefined();
  expect(limitFault(resize(widest, 'left', 1))).toMatch(/at most 128/);
  expect(limitFault(resize(widest, 'top', -1))).toMatch(/no cells/);
  expect(limitFault({ ...widest, pieces: Array(20_001).fill(brush('rock')) })).toMatch(/more than/);
});
