import { applies, countOf, isBarred } from './conditions.ts';
import { EMPTY_NOUN, IS, type Name } from './names.ts';
import type { Board } from './state/board.ts';
import { NO_ID, oldestFirst, type Thing } from './state/thing.ts';
import { FLOAT } from './traits.ts';

/** How many rules give a thing one property, or zero if it is cancelled. */
export function timesGiven(board: Board, thing: Thing, property: number): number {
  for (const { verb, target } of board.rules.facts[thing.noun]) {
    if (target.trait === property && verb === IS) return countOf(board, thing, IS, target);
  }
  return 0;
}

function conditionalTraits(board: Board, thing: Thing, inDoubt: number): number {
  let held = 0;
  for (let rest = inDoubt; rest !== 0; rest &= rest - 1) {
    const property = rest & -rest;
    if (timesGiven(board, thing, property) > 0) held |= property;
  }
  return held;
}

/** Those of `properties` that the thing has now. */
export function traitsOf(board: Board, thing: Thing, properties: number): number {
  const { possible, certain } = board.rules;
  const held = certain[thing.noun] & properties;
  const inDoubt = possible[thing.noun] & properties & ~held;
  return inDoubt === 0 ? held : held | conditionalTraits(board, thing, inDoubt);
}

/** Whether the thing has any of `properties` now. */
export function is(board: Board, thing: Thing, properties: number): boolean {
  return traitsOf(board, thing, properties) !== 0;
}

/** Whether a rule may give the thing any of `traits`, conditions aside. */
export function mayBe(board: Board, thing: Thing, traits: number): boolean {
  return (board.rules.possible[thing.noun] & traits) !== 0;
}

/** What a verb gives this thing now, once for each rule. */
export function targetsOf(board: Board, thing: Thing, verb: Name): Name[] {
  const targets: Name[] = [];
  for (const fact of board.rules.facts[thing.noun]) {
    if (fact.verb !== verb || fact.negated || !applies(board, thing, fact)) continue;
    if (!isBarred(board, thing, verb, fact.target)) targets.push(fact.target);
  }
  return targets;
}

function collect(board: Board, trait: number, testsEach: boolean): Thing[] {
  const things: Thing[] = [];
  const nouns = board.rules.nounsWith(trait);
  for (let index = 0; index < nouns.length; index++) {
    const takesAll = !testsEach || (board.rules.certain[nouns[index]] & trait) !== 0;
    for (let thing = board.grid.oldest[nouns[index]]; thing; thing = thing.younger) {
      if (takesAll || timesGiven(board, thing, trait) > 0) things.push(thing);
    }
  }
  return nouns.length > 1 ? oldestFirst(things) : things;
}

/** The things that may have one trait, conditions aside, oldest first. */
export function candidates(board: Board, trait: number): Thing[] {
  return collect(board, trait, false);
}

/** The things that have one property now, oldest first. */
export function holders(board: Board, property: number): Thing[] {
  return collect(board, property, true);
}

const NONE: readonly Thing[] = [];

/** The candidates that share their cell, oldest first. A lake costs nothing until something is in it. */
export function crowdedCandidates(board: Board, trait: number): readonly Thing[] {
  const { grid } = board;
  if (!board.rules.allowsShortcuts) {
    return candidates(board, trait).filter((thing) => grid.population[thing.cell] > 1);
  }
  let things: Thing[] | null = null;
  for (let index = 0; index < grid.crowdedCount; index++) {
    for (let thing = grid.top[grid.crowded[index]]; thing; thing = thing.below) {
      if (mayBe(board, thing, trait)) (things ??= []).push(thing);
    }
  }
  return things ? oldestFirst(things) : NONE;
}

/** The stand-ins of all vacant cells, if EMPTY may have any of `traits`. */
export function vacancies(board: Board, traits: number): readonly Thing[] {
  if ((board.rules.possible[EMPTY_NOUN] & traits) === 0) return NONE;
  const { grid } = board;
  const found: Thing[] = [];
  for (const cell of board.geometry.cells) if (grid.top[cell] === null) found.push(grid.vacancy(cell));
  return found;
}

/** The youngest thing in a cell, or its stand-in if it is vacant and EMPTY has any trait. */
export function firstIn(board: Board, cell: number): Thing | null {
  const top = board.grid.top[cell];
  return top !== null || board.rules.possible[EMPTY_NOUN] === 0 ? top : board.grid.vacancy(cell);
}

/** False for a thing that is gone, and for the stand-in of a cell that has filled. */
export function exists(board: Board, thing: Thing): boolean {
  return thing.noun === EMPTY_NOUN ? board.grid.top[thing.cell] === null : thing.alive;
}

export function noteLayer(board: Board, thing: Thing): void {
  thing.floating = is(board, thing, FLOAT);
  thing.layerNotedIn = board.layerStamp;
}

/** Where FLOAT has no conditions, remembering the rules notes every layer at once. */
export function noteLayers(board: Board): void {
  board.layerRules = board.rules;
  board.layerStamp++;
  if ((board.rules.conditional & FLOAT) === 0) return;
  for (const thing of candidates(board, FLOAT)) noteLayer(board, thing);
}

function floats(board: Board, thing: Thing): boolean {
  if (thing.id === NO_ID) return is(board, thing, FLOAT);
  if (thing.layerNotedIn === board.layerStamp) return thing.floating;
  return (board.layerRules.certain[thing.noun] & FLOAT) !== 0;
}

export function onOneLayer(board: Board, a: Thing, b: Thing): boolean {
  return floats(board, a) === floats(board, b);
}

/** The other things in a thing's cell and on its layer, oldest first. */
export function companions(board: Board, thing: Thing): Thing[] {
  return board.grid.stack(thing.cell).filter((other) => other !== thing && onOneLayer(board, thing, other));
}

/** Whether the thing has a property, or is together with something that has. */
export function touches(board: Board, thing: Thing, property: number): boolean {
  for (let other = board.grid.top[thing.cell]; other; other = other.below) {
    if (is(board, other, property) && onOneLayer(board, thing, other)) return true;
  }
  return false;
}
