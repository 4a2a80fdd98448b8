import { applies, barOf, countOf } from './conditions.ts';
import { EMPTY_NOUN, type Name } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, oldestFirst, type Thing } from '../state/thing.ts';
import { COLLIDERS, LANES, MEMBERS, TRAITS, type Trait } from '../words/traits.ts';

const { FLOAT } = TRAITS;

/** How many rules give a thing one property, or zero if it is cancelled. */
export function timesGiven(board: Board, thing: Thing, property: Trait): number {
  for (const { trait, verb, target } of board.rules.facts[thing.noun]) {
    if (trait === property) return countOf(board, thing, verb, target);
  }
  return 0;
}

function isConditionally(board: Board, thing: Thing, trait: Trait): boolean {
  for (const property of MEMBERS[trait]) if (timesGiven(board, thing, property) > 0) return true;
  return false;
}

/** Whether the thing has a property now, or any of a family of properties. */
export function is(board: Board, thing: Thing, trait: Trait): boolean {
  const { rules } = board;
  return (
    rules.may(thing.noun, trait) && (rules.must(thing.noun, trait) || isConditionally(board, thing, trait))
  );
}

/** Whether a rule may give the thing a trait, conditions aside. */
export function mayBe(board: Board, thing: Thing, trait: Trait): boolean {
  return board.rules.may(thing.noun, trait);
}

/** All the properties of collisions that the thing has now, with a bit at each one's trait. */
export function collisionsOf(board: Board, thing: Thing): number {
  const { possible, certain } = board.rules;
  let held = certain[thing.noun * LANES] & COLLIDERS;
  for (let rest = possible[thing.noun * LANES] & COLLIDERS & ~held; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    if (timesGiven(board, thing, (31 - Math.clz32(bit)) as Trait) > 0) held |= bit;
  }
  return held;
}

const NO_FACTS: readonly Fact[] = [];

/** What a verb gives this thing now, once for each rule that `fits`. */
export function factsOf(
  board: Board,
  thing: Thing,
  verb: Name,
  fits?: (fact: Fact) => boolean,
): readonly Fact[] {
  let facts: Fact[] | null = null;
  for (const fact of board.rules.facts[thing.noun]) {
    if (fact.verb !== verb || fact.negated || (fits && !fits(fact)) || !applies(board, thing, fact)) continue;
    if (!barOf(board, thing, verb, fact.target)) (facts ??= []).push(fact);
  }
  return facts ?? NO_FACTS;
}

/** The candidate, where it is quick to see that there is just one, as with most players. */
function soleCandidate({ rules, grid }: Board, trait: Trait): Thing | null {
  const nouns = rules.nounsWith(trait);
  const first = nouns.length === 1 ? grid.oldest[nouns[0]] : null;
  return first !== null && first.younger === null ? first : null;
}

function collect(board: Board, trait: Trait, testsEach: boolean): Thing[] {
  const only = testsEach ? null : soleCandidate(board, trait);
  if (only !== null) return [only];
  const nouns = board.rules.nounsWith(trait);
  const things: Thing[] = [];
  for (let index = 0; index < nouns.length; index++) {
    const takesAll = !testsEach || board.rules.must(nouns[index], trait);
    for (let thing = board.grid.oldest[nouns[index]]; thing; thing = thing.younger) {
      if (takesAll || isConditionally(board, thing, trait)) things.push(thing);
    }
  }
  return nouns.length > 1 ? oldestFirst(things) : things;
}

/** The things that may have a trait, conditions aside, oldest first. */
export function candidates(board: Board, trait: Trait): Thing[] {
  return collect(board, trait, false);
}

/** The things that have a property now, oldest first. */
export function holders(board: Board, property: Trait): Thing[] {
  return collect(board, property, board.rules.doubts(property));
}

const NONE: readonly Thing[] = [];

/** The candidates that share their cell, oldest first. A lake costs nothing until something is in it. */
export function crowdedCandidates(board: Board, trait: Trait): readonly Thing[] {
  const { grid, rules } = board;
  if (!rules.maySkip) return candidates(board, trait).filter((thing) => grid.population[thing.cell] > 1);
  if (grid.crowdedCount === 0) return NONE;
  const only = soleCandidate(board, trait);
  if (only !== null) return grid.population[only.cell] > 1 ? [only] : NONE;
  let things: Thing[] | null = null;
  for (let index = 0; index < grid.crowdedCount; index++) {
    for (let thing = grid.top[grid.crowded[index]]; thing; thing = thing.below) {
      if (rules.may(thing.noun, trait)) (things ??= []).push(thing);
    }
  }
  return things ? oldestFirst(things) : NONE;
}

/** The stand-ins of all vacant cells. */
export function allVacancies({ grid, geometry }: Board): Thing[] {
  const found: Thing[] = [];
  for (const cell of geometry.cells) if (grid.top[cell] === null) found.push(grid.vacancy(cell));
  return found;
}

/** The same, if EMPTY may have this trait. */
export function vacancies(board: Board, trait: Trait): readonly Thing[] {
  return board.rules.may(EMPTY_NOUN, trait) ? allVacancies(board) : NONE;
}

/** The youngest thing in a cell, or its stand-in if it is vacant and EMPTY has any trait. */
export function firstIn(board: Board, cell: number): Thing | null {
  const top = board.grid.top[cell];
  return top !== null || !board.rules.concernsEmpty ? top : board.grid.vacancy(cell);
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
  if (!board.rules.doubts(FLOAT)) return;
  for (const thing of candidates(board, FLOAT)) noteLayer(board, thing);
}

function floats(board: Board, thing: Thing): boolean {
  if (thing.id === NO_ID) return is(board, thing, FLOAT);
  if (thing.layerNotedIn === board.layerStamp) return thing.floating;
  return board.layerRules.must(thing.noun, FLOAT);
}

export function onOneLayer(board: Board, a: Thing, b: Thing): boolean {
  return floats(board, a) === floats(board, b);
}

/** The other things in a thing's cell and on its layer, oldest first. */
export function companions(board: Board, thing: Thing): Thing[] {
  return board.grid.stack(thing.cell).filter((other) => other !== thing && onOneLayer(board, thing, other));
}

/** Something with a property that is together with the thing, or is the thing itself. */
export function touched(board: Board, thing: Thing, property: Trait): Thing | null {
  for (let other = board.grid.top[thing.cell]; other; other = other.below) {
    if (is(board, other, property) && onOneLayer(board, thing, other)) return other;
  }
  return null;
}
