import { candidates, holders, is, mayBe, onOneLayer, traitsOf, vacancies } from '../facts.ts';
import { DOWN, HEADINGS, NO_HEADING } from '../headings.ts';
import { LevelCollapse } from '../limits.ts';
import type { Board } from '../state/board.ts';
import type { Standing } from '../state/standing.ts';
import type { Thing } from '../state/thing.ts';
import {
  CHANGES,
  DEFEAT,
  EATS,
  END,
  FALL,
  HOT,
  MELT,
  OPEN,
  SAFE,
  SHUT,
  SINK,
  STOP,
  TELE,
  WEAK,
  WIN,
  YOU,
} from '../traits.ts';
import { destroy } from './lifecycle.ts';
import { win } from './outcome.ts';
import { eats } from './overlaps.ts';
import { steeredHeading } from './steering.ts';
import { changeOf } from './transform.ts';

/** Having the first property and touching the second is fatal. */
const FATAL_PAIRS = [
  [YOU, DEFEAT, 'defeat'],
  [MELT, HOT, 'melt'],
  [OPEN, SHUT, 'unlock'],
  [SHUT, OPEN, 'unlock'],
] as const;

function repose(board: Board, change: Partial<Standing>): void {
  board.amend(change);
  const { slideX, slideY, quarterTurns, levelHeading } = board.standing;
  board.events?.push({ kind: 'level', slideX, slideY, quarterTurns, heading: HEADINGS[levelHeading] });
}

/** Moves the picture one cell. No thing changes its cell. */
export function slideLevel(board: Board, heading: number, turns: boolean): void {
  const { slideX, slideY, levelHeading } = board.standing;
  repose(board, {
    slideX: slideX + [1, 0, -1, 0][heading],
    slideY: slideY + [0, 1, 0, -1][heading],
    levelHeading: turns ? heading : levelHeading,
  });
}

export function onLevelLayer(board: Board, things: readonly Thing[]): Thing[] {
  return things.filter((thing) => onOneLayer(board, thing, board.level));
}

/** Whether the level has a property, or anything on its layer has. */
function levelTouches(board: Board, property: number): boolean {
  const things = [board.level, ...candidates(board, property), ...vacancies(board, property)];
  return onLevelLayer(board, things).some((thing) => is(board, thing, property));
}

function steerLevel(board: Board): void {
  const { standing } = board;
  const levelHeading = steeredHeading(board, board.level, standing.levelHeading);
  if (levelHeading === NO_HEADING) return;
  const quarterTurns = (levelHeading - DOWN) & 3;
  if (levelHeading !== standing.levelHeading || quarterTurns !== standing.quarterTurns) {
    repose(board, { levelHeading, quarterTurns });
  }
}

function isDoomed(board: Board): boolean {
  const { level } = board;
  if (is(board, level, SAFE)) return false;
  if (is(board, level, WEAK | SINK) && onLevelLayer(board, board.grid.things()).length > 0) return true;
  return FATAL_PAIRS.some(([own, other]) => is(board, level, own) && levelTouches(board, other));
}

function scatter(board: Board): void {
  const { cells } = board.geometry;
  for (const thing of onLevelLayer(board, board.grid.things())) {
    const cell = cells[board.draw(cells.length)];
    if (cell !== thing.cell) board.move(thing, cell, 'teleport');
  }
}

/** The level touches everything on its layer. */
export function applyLevelRules(board: Board): void {
  const { level } = board;
  // LEVEL IS STOP always exists, and concerns only level objects.
  if (!mayBe(board, level, ~STOP) && board.rules.allowsShortcuts) return;
  steerLevel(board);
  if (is(board, level, FALL)) slideLevel(board, DOWN, false);
  if (isDoomed(board)) throw new LevelCollapse('destroyed');

  for (const [own, other, cause] of FATAL_PAIRS) {
    if (cause === 'unlock' || !is(board, level, other)) continue;
    destroy(board, onLevelLayer(board, holders(board, own)), cause);
  }
  if (mayBe(board, level, EATS)) {
    const things = onLevelLayer(board, board.grid.things());
    destroy(
      board,
      things.filter((thing) => eats(board, level, thing)),
      'eat',
    );
  }
  if (is(board, level, TELE)) scatter(board);
  for (const goal of [END, WIN]) {
    const reached =
      (is(board, level, goal) && levelTouches(board, YOU)) ||
      (is(board, level, YOU) && levelTouches(board, goal));
    if (reached) win(board, goal === END);
  }
}

/** A vacant cell touches only itself. */
export function applyEmptyRules(board: Board): void {
  const cells = vacancies(board, DEFEAT | HOT | SHUT | WIN | END);
  if (cells.length === 0) return;
  const hasBoth = (cell: Thing, pair: number): boolean => traitsOf(board, cell, pair) === pair;
  const isFatal = (cell: Thing): boolean =>
    FATAL_PAIRS.some(([own, other]) => hasBoth(cell, own | other)) && !is(board, cell, SAFE);
  for (const goal of [END, WIN]) {
    if (cells.some((cell) => hasBoth(cell, YOU | goal) && !isFatal(cell))) win(board, goal === END);
  }
  destroy(board, cells.filter(isFatal), 'defeat');
}

export function transformLevel(board: Board): void {
  if (!mayBe(board, board.level, CHANGES) || board.standing.status === 'won') return;
  const change = changeOf(board, board.level);
  if (!change) return;
  const names = [...change.products.map((product) => product.name), ...change.gains];
  const became = [...new Set(names.map((name) => name.text))];
  board.amend({ status: 'transformed', became: became.length > 0 ? became : ['EMPTY'] });
}
