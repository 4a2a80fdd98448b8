import { expect, test } from 'vitest';
import { sessionOf } from '../testing/play.ts';
import { listThings } from './names.ts';

const PALETTE = { MOUSE: '🐁', CHEVAL: '🐎', UNICORN: '🦄', HOUR: '⏳', КОТ: '🐱' };

test.each([
  ['IS DONE IS TREE', 'two IS tiles, a DONE tile and a TREE tile'],
  ['UP YOU ICE HOT', 'an UP tile, a YOU tile, an ICE tile and a HOT tile'],
  ['ROCK rock [R]', 'a ROCK tile, a rock and a letter R'],
  ['[F] [F]', 'two letter F tiles'],
  ['box box water miau', 'two boxes, water and miau'],
  ['ice '.repeat(12), '12 patches of ice'],
])('%s is %s', (row, text) => {
  expect(listThings(sessionOf(row).entities(), { palette: {} })).toBe(text);
});

test.each([
  ['mouse cheval', 'mouse and cheval'],
  ['mouse mouse cheval cheval кот кот', 'two mouse objects, two cheval objects and two кот objects'],
  ['MOUSE UNICORN HOUR КОТ', 'a MOUSE tile, one UNICORN tile, one HOUR tile and one КОТ tile'],
])("a pack's nouns get no guessed plural or article: %s", (row, text) => {
  expect(listThings(sessionOf(row, PALETTE).entities(), { palette: {} })).toBe(text);
});
