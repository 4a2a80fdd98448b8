import { motiveFor, ruleBehind } from '../questions/causes.ts';
import { allVacancies, candidates, holders, is, mayBe, onOneLayer, vacancies } from '../questions/facts.ts';
import { DOWN, HEADINGS, NO_HEADING, opposite } from '../headings.ts';
import { LevelCollapse, LIMITS } from '../limits.ts';
import { EMPTY_NOUN } from '../names.ts';
import { isReversed, isStuck } from '../questions/hindrance.ts';
import type { Board } from '../state/board.ts';
import type { Standing } from '../state/position.ts';
import type { Thing } from '../state/thing.ts';
import type { Kind } from '../types.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import { FALL_ORDER, FALL_WORDS } from '../words/falls.ts';
import { explodeVacancies } from './boom.ts';
import { destroy } from './lifecycle.ts';
import { win } from './outcome.ts';
import { devour, eats } from './overlaps.ts';
import { ruleOfHeading, ruleOfSpin, spinOf, steeredHeading } from './steering.ts';
import { TELEPORTING } from './teleport.ts';
import { changeOf } from './transform.ts';

const {
  BOOM,
  CHANGES,
  CONTROL,
  DEFEAT,
  EAT,
  END,
  HOT,
  MELT,
  OPEN,
  SAFE,
  SHUT,
  SINK,
  STILL,
  TELE,
  WEAK,
  WIN,
} = TRAITS;

/** Having the first property and touching the second is fatal. */
const FATAL_PAIRS = [
  [CONTROL, DEFEAT, 'defeat'],
  [MELT, HOT, 'melt'],
  [OPEN, SHUT, 'unlock'],
  [SHUT, OPEN, 'unlock'],
] as const;
const GOALS = [END, WIN];

function repose(board: Board, change: Partial<Standing>, rule: string | null): void {
  board.amend(change);
  const { slideX, slideY, quarterTurns, levelHeading } = board.standing;
  board.events?.push({ kind: 'level', slideX, slideY, quarterTurns, heading: HEADINGS[levelHeading], rule });
}

/** Moves the picture one cell, by a property that the level has. No thing changes its cell. */
export function slideLevel(board: Board, heading: number, turns: boolean, property: Trait): void {
  const { slideX, slideY, levelHeading } = board.standing;
  const way = isReversed(board, board.level) ? opposite(heading) : heading;
  const cells = isStuck(board, board.level, way) ? 0 : 1;
  if (cells === 0 && (!turns || heading === levelHeading)) return;
  const change = {
    slideX: slideX + cells * [1, 0, -1, 0][way],
    slideY: slideY + cells * [0, 1, 0, -1][way],
    levelHeading: turns ? heading : levelHeading,
  };
  repose(board, change, ruleBehind(board, board.level, property));
}

export function onLevelLayer(board: Board, things: readonly Thing[]): Thing[] {
  return things.filter((thing) => onOneLayer(board, thing, board.level));
}

/** The level, or anything on its layer, that has a property. */
function touchedByLevel(board: Board, property: Trait): Thing | undefined {
  const things = [board.level, ...candidates(board, property), ...vacancies(board, property)];
  return things.find((thing) => onOneLayer(board, thing, board.level) && is(board, thing, property));
}

function steerLevel(board: Board): void {
  const { standing, level } = board;
  const levelHeading = steeredHeading(board, level, standing.levelHeading);
  if (levelHeading === NO_HEADING) return;
  const quarterTurns = (levelHeading - DOWN) & 3;
  if (levelHeading !== standing.levelHeading || quarterTurns !== standing.quarterTurns) {
    repose(board, { levelHeading, quarterTurns }, ruleOfHeading(board, level, levelHeading));
  }
}

function spinLevel(board: Board): void {
  const spin = spinOf(board, board.level);
  if (spin % 4 === 0) return;
  const { levelHeading, quarterTurns } = board.standing;
  const change = { levelHeading: (levelHeading + spin) & 3, quarterTurns: (quarterTurns + spin) & 3 };
  repose(board, change, ruleOfSpin(board, board.level, spin));
}

function collapseIfDoomed(board: Board): void {
  const { level } = board;
  if (is(board, level, SAFE)) return;
  for (const frailty of [WEAK, SINK, BOOM]) {
    if (is(board, level, frailty) && onLevelLayer(board, board.grid.things()).length > 0)
      throw new LevelCollapse('destroyed', ruleBehind(board, level, frailty));
  }
  for (const [own, other] of FATAL_PAIRS) {
    const slayer = is(board, level, own) && touchedByLevel(board, other);
    if (slayer) throw new LevelCollapse('destroyed', ruleBehind(board, slayer, other));
  }
}

function scatter(board: Board): void {
  const { cells } = board.geometry;
  const motive = motiveFor(board, board.level, TELEPORTING);
  for (const thing of onLevelLayer(board, board.grid.things())) {
    if (thing.sentBackIn === board.turnStamp || is(board, thing, STILL)) continue;
    const cell = cells[board.draw(cells.length)];
    if (cell !== thing.cell) board.move(thing, cell, motive);
  }
}

/** The level touches everything on its layer. */
export function applyLevelRules(board: Board): void {
  const { level } = board;
  steerLevel(board);
  spinLevel(board);
  for (const way of FALL_ORDER) {
    const word = TRAITS[FALL_WORDS[way]];
    if (is(board, level, word)) slideLevel(board, way, false, word);
  }
  collapseIfDoomed(board);

  for (const [own, other, cause] of FATAL_PAIRS) {
    if (cause === 'unlock' || !is(board, level, other)) continue;
    destroy(board, onLevelLayer(board, holders(board, own)), cause, () => ruleBehind(board, level, other));
  }
  if (mayBe(board, level, EAT)) {
    const meals = onLevelLayer(board, board.grid.things()).filter((thing) => eats(board, level, thing));
    devour(board, meals, () => level);
  }
  if (is(board, level, TELE)) scatter(board);
  for (const goal of GOALS) {
    const reached =
      (is(board, level, goal) && touchedByLevel(board, CONTROL) && level) ||
      (is(board, level, CONTROL) && touchedByLevel(board, goal));
    if (reached) win(board, goal === END ? 1 : 0, ruleBehind(board, reached, goal));
  }
}

/** A vacant cell touches only itself. */
export function applyEmptyRules(board: Board): void {
  explodeVacancies(board);
  const mayHaveBoth = (one: Trait, other: Trait): boolean =>
    board.rules.may(EMPTY_NOUN, one) && board.rules.may(EMPTY_NOUN, other);
  const pairs = FATAL_PAIRS.filter(([own, other]) => mayHaveBoth(own, other));
  const goals = GOALS.filter((goal) => mayHaveBoth(CONTROL, goal));
  if (pairs.length + goals.length === 0) return;

  const cells = allVacancies(board);
  const isFatal = (cell: Thing): boolean =>
    pairs.some(([own, other]) => is(board, cell, own) && is(board, cell, other)) && !is(board, cell, SAFE);
  for (const goal of goals) {
    const winner = cells.find((cell) => is(board, cell, CONTROL) && is(board, cell, goal) && !isFatal(cell));
    if (winner) win(board, goal === END ? 1 : 0, ruleBehind(board, winner, goal));
  }
  // A vacant cell's end is no event, though what it drops is.
  destroy(board, cells.filter(isFatal), 'defeat', () => null);
}

export function transformLevel(board: Board): void {
  if (!mayBe(board, board.level, CHANGES) || board.standing.status === 'won') return;
  const change = changeOf(board, board.level);
  if (!change) return;
  const remains = [...change.products, ...change.gains].map(({ name, isTile }): Kind => ({
    name: name.text,
    type: isTile ? 'word' : 'object',
  }));
  if (remains.length >= LIMITS.remains) throw new LevelCollapse('too-complex', change.rule);
  board.amend({ status: 'transformed', remains });
  board.endingRule = change.rule;
}
