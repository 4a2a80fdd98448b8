import { applies, countOf } from '../conditions.ts';
import {
  candidates,
  companions,
  crowdedCandidates,
  firstIn,
  holders,
  is,
  onOneLayer,
  targetsOf,
  touches,
  vacancies,
} from '../facts.ts';
import { EAT, IS, MAKE } from '../names.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import {
  BONUS,
  DEFEAT,
  DONE,
  EATS,
  END,
  HOT,
  MAKES,
  MELT,
  MORE,
  OPEN,
  PULL,
  PUSH,
  SHUT,
  SINK,
  STOP,
  WEAK,
  WIN,
  YOU,
} from '../traits.ts';
import { create, destroy, discard, isProduct, productsOf } from './lifecycle.ts';
import { win } from './outcome.ts';

export function resolveOverlaps(board: Board): void {
  if (board.uses(DONE)) for (const thing of holders(board, DONE)) discard(board, thing, 'done');
  if (board.uses(MORE)) spread(board);
  if (board.uses(SINK)) sink(board);
  if (board.uses(WEAK)) breakWeak(board);
  if (board.uses(MELT) && board.uses(HOT)) melt(board);
  if (board.uses(YOU) && board.uses(DEFEAT)) defeat(board);
  if (board.uses(SHUT) && board.uses(OPEN)) unlock(board);
  if (board.uses(EATS)) eat(board);
  if (board.uses(MAKES)) make(board);
  if (board.uses(YOU) && board.uses(BONUS)) destroy(board, meeting(board, BONUS, YOU), 'bonus');
  if (board.uses(YOU) && board.uses(END) && meeting(board, YOU, END).length > 0) win(board, true);
  if (board.uses(YOU) && board.uses(WIN) && meeting(board, YOU, WIN).length > 0) win(board, false);
}

/** The things with one property that have another too, or are together with something that has. */
function meeting(board: Board, property: number, other: number): readonly Thing[] {
  const { rules } = board;
  const mayHaveBoth = !rules.allowsShortcuts || (rules.traitsBeside(property) & other) !== 0;
  const things = mayHaveBoth ? candidates(board, property) : crowdedCandidates(board, property);
  if (things.length === 0) return things;
  return things.filter((thing) => is(board, thing, property) && touches(board, thing, other));
}

function hasRoomFor(board: Board, thing: Thing, cell: number): boolean {
  if (board.geometry.isEdge[cell]) return false;
  for (let other = firstIn(board, cell); other; other = other.below) {
    if (isProduct(other, thing) || is(board, other, STOP | PUSH | PULL)) return false;
  }
  return true;
}

function spread(board: Board): void {
  for (const thing of holders(board, MORE)) {
    for (let heading = 0; heading < 4; heading++) {
      const cell = thing.cell + board.geometry.offsets[heading];
      if (hasRoomFor(board, thing, cell)) create(board, thing, cell, thing, 'more');
    }
  }
}

function sink(board: Board): void {
  const sinkers = crowdedCandidates(board, SINK);
  if (sinkers.length === 0) return;
  const victims: Thing[] = [];
  for (const sinker of sinkers) {
    const others = is(board, sinker, SINK) ? companions(board, sinker) : [];
    if (others.length > 0) victims.push(...others, sinker);
  }
  destroy(board, victims, 'sink');
}

function breakWeak(board: Board): void {
  const things = crowdedCandidates(board, WEAK);
  if (things.length === 0) return;
  const breaks = (thing: Thing): boolean =>
    thing.age < board.firstNewAge && is(board, thing, WEAK) && companions(board, thing).length > 0;
  destroy(board, things.filter(breaks), 'weak');
}

function melt(board: Board): void {
  destroy(board, meeting(board, MELT, HOT), 'melt');
}

function isDefeated(board: Board, you: Thing): boolean {
  for (let other = board.grid.top[you.cell]; other; other = other.below) {
    const isDeadly = is(board, other, DEFEAT) && (other === you || !is(board, other, WEAK));
    if (isDeadly && onOneLayer(board, you, other)) return true;
  }
  return false;
}

function defeat(board: Board): void {
  const threatened = meeting(board, YOU, DEFEAT);
  if (threatened.length === 0) return;
  destroy(
    board,
    threatened.filter((you) => isDefeated(board, you)),
    'defeat',
  );
}

/** For each OPEN rule, the oldest thing that it fits in the lock's cell. */
function keysFor(board: Board, lock: Thing): Thing[] {
  const byRule = new Map<number, Thing>();
  for (const key of board.grid.stack(lock.cell)) {
    if (!is(board, key, OPEN) || !onOneLayer(board, lock, key)) continue;
    for (const fact of board.rules.facts[key.noun]) {
      const opens = fact.verb === IS && fact.target.trait === OPEN && !fact.negated;
      if (opens && !byRule.has(fact.source) && applies(board, key, fact)) byRule.set(fact.source, key);
    }
  }
  return [...byRule.values()];
}

function unlock(board: Board): void {
  const locks = meeting(board, SHUT, OPEN);
  if (locks.length === 0) return;
  destroy(
    board,
    locks.flatMap((lock) => [lock, ...keysFor(board, lock)]),
    'unlock',
  );
}

export function eats(board: Board, eater: Thing, food: Thing): boolean {
  return countOf(board, eater, EAT, board.setting.lexicon.nouns[food.noun]) > 0;
}

function eat(board: Board): void {
  const meals = crowdedCandidates(board, EATS).flatMap((eater) =>
    companions(board, eater).filter((food) => eats(board, eater, food)),
  );
  destroy(board, meals, 'eat');
}

function make(board: Board): void {
  const orders = [...candidates(board, MAKES), ...vacancies(board, MAKES)].map((maker) => ({
    maker,
    products: productsOf(board, maker, [...new Set(targetsOf(board, maker, MAKE))]),
  }));
  for (const { maker, products } of orders) {
    for (const product of products) {
      const isThere = board.grid
        .stack(maker.cell)
        .some((thing) => thing.age < board.firstNewAge && isProduct(thing, product));
      if (!isThere) create(board, product, maker.cell, maker, 'make');
    }
  }
}
