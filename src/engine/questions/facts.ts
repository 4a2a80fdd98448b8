import { applies, barOf } from './applying.ts';
import { EMPTY_NOUN, type Name } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import { VARIES } from '../sentences/roll.ts';
import type { Board } from '../state/board.ts';
import { byOrder, NO_ID, type Thing } from '../state/thing.ts';
import { COLLIDERS, LANES, MEMBERS, TRAITS, type Trait } from '../words/traits.ts';
import { suspectsOf } from './suspects.ts';

const { FLOAT } = TRAITS;

type Fits = (board: Board, thing: Thing, trait: Trait) => boolean;

/** How many rules give a thing one property, or zero if it is cancelled. */
export function timesGiven(board: Board, thing: Thing, property: Trait): number {
  const facts = board.rules.facts[thing.noun];
  let count = 0;
  for (let index = 0; index < facts.length; index++) {
    const fact = facts[index];
    if (fact.property !== property || !applies(board, thing, fact)) continue;
    if (fact.negated) return 0;
    count++;
  }
  return count;
}

function isConditionally(board: Board, thing: Thing, trait: Trait): boolean {
  const members = MEMBERS[trait];
  for (let index = 0; index < members.length; index++)
    if (timesGiven(board, thing, members[index]) > 0) return true;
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

/** The order of the first rule that gives a thing a trait. */
function orderOf(board: Board, thing: Thing, trait: Trait): number {
  const givers = board.rules.rollOf(trait).givers[thing.noun];
  let first = 0;
  while (first < givers.length - 1 && !applies(board, thing, givers[first])) first++;
  return givers[first].order;
}

/** Sorts candidates rule by rule, and oldest first within a rule. */
function inOrder(board: Board, things: Thing[], trait: Trait): Thing[] {
  if (things.length < 2) return things;
  const { orders } = board.rules.rollOf(trait);
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    thing.order = orders[thing.noun] === VARIES ? orderOf(board, thing, trait) : orders[thing.noun];
  }
  return byOrder(things);
}

function collect(board: Board, trait: Trait, fits: Fits | null): Thing[] {
  const { nouns, isSorted } = board.rules.rollOf(trait);
  // Most players are alone, and a list that starts empty takes room for sixteen.
  if (fits === null && nouns.length === 1 && board.grid.census[nouns[0]] === 1)
    return [board.grid.oldest[nouns[0]]!];
  const things: Thing[] = [];
  for (let index = 0; index < nouns.length; index++) {
    const takesAll = fits === null || board.rules.must(nouns[index], trait);
    const suspects = takesAll ? null : suspectsOf(board, nouns[index], trait);
    if (suspects) {
      for (const thing of suspects) if (fits!(board, thing, trait)) things.push(thing);
      continue;
    }
    for (let thing = board.grid.oldest[nouns[index]]; thing; thing = thing.younger) {
      if (takesAll || fits(board, thing, trait)) things.push(thing);
    }
  }
  return isSorted ? things : inOrder(board, things, trait);
}

/** Whether the conditions hold of any rule that would give a trait, though a NOT rule may cancel it. */
function isAddressed(board: Board, thing: Thing, trait: Trait): boolean {
  const givers = board.rules.rollOf(trait).givers[thing.noun];
  for (let index = 0; index < givers.length; index++) if (applies(board, thing, givers[index])) return true;
  return false;
}

/** The things and then the vacant cells that a verb's phase need look at, rule by rule. */
export function subjectsOf(board: Board, verb: Trait): Thing[] {
  const things = collect(board, verb, isAddressed);
  for (const cell of vacancies(board, verb)) if (isAddressed(board, cell, verb)) things.push(cell);
  return things;
}

/** The things that may have a trait, conditions aside, rule by rule. */
export function candidates(board: Board, trait: Trait): Thing[] {
  return collect(board, trait, null);
}

/** The things that have a property now, rule by rule. */
export function holders(board: Board, property: Trait): Thing[] {
  const { rules } = board;
  if (!rules.doubts(property)) return collect(board, property, null);
  const isOneRuleEnough = rules.mayLeaveUnasked && !rules.rollOf(property).isContested;
  return collect(board, property, isOneRuleEnough ? isAddressed : isConditionally);
}

const NONE: readonly Thing[] = [];

/** Filters with no closure, which a hot function would pay for on every call, used or not. */
export function keep(
  board: Board,
  things: readonly Thing[],
  fits: (board: Board, thing: Thing) => boolean,
): Thing[] {
  const kept: Thing[] = [];
  for (const thing of things) if (fits(board, thing)) kept.push(thing);
  return kept;
}

function countCandidates({ rules, grid }: Board, trait: Trait): number {
  const nouns = rules.nounsWith(trait);
  let count = 0;
  for (let index = 0; index < nouns.length; index++) count += grid.census[nouns[index]];
  return count;
}

/** The candidates that share their cell, rule by rule. A lake costs nothing until something is in it. */
export function crowdedCandidates(board: Board, trait: Trait): readonly Thing[] {
  const { grid, rules } = board;
  if (grid.crowdedCount === 0 && rules.maySkip) return NONE;
  let things: Thing[] | null = null;
  if (!rules.maySkip || countCandidates(board, trait) <= 2 * grid.crowdedCount) {
    const { nouns, isSorted } = rules.rollOf(trait);
    for (let index = 0; index < nouns.length; index++) {
      const suspects = suspectsOf(board, nouns[index], trait);
      if (suspects) {
        for (const thing of suspects) if (grid.population[thing.cell] > 1) (things ??= []).push(thing);
        continue;
      }
      for (let thing = grid.oldest[nouns[index]]; thing; thing = thing.younger) {
        if (grid.population[thing.cell] > 1) (things ??= []).push(thing);
      }
    }
    if (isSorted) return things ?? NONE;
  } else {
    for (let index = 0; index < grid.crowdedCount; index++) {
      for (let thing = grid.top[grid.crowded[index]]; thing; thing = thing.below) {
        if (rules.may(thing.noun, trait)) (things ??= []).push(thing);
      }
    }
  }
  return things ? inOrder(board, things, trait) : NONE;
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

/** The things that have a property now, and then the vacant cells. */
export function holdersAndVacancies(board: Board, property: Trait): Thing[] {
  const things = holders(board, property);
  if (!board.rules.concernsEmpty) return things;
  for (const cell of vacancies(board, property)) if (is(board, cell, property)) things.push(cell);
  return things;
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
  const others: Thing[] = [];
  for (let other = board.grid.top[thing.cell]; other; other = other.below) {
    if (other !== thing && onOneLayer(board, thing, other)) others.push(other);
  }
  return others.length > 1 ? others.reverse() : others;
}

/** The youngest candidate in a thing's cell, which may be the thing itself. */
export function candidateAt(board: Board, thing: Thing, trait: Trait): Thing | null {
  let other = board.grid.top[thing.cell];
  while (other && !mayBe(board, other, trait)) other = other.below;
  return other;
}

/** The candidates, or at least those in a cell with one for `other`. It looks from whichever side has fewer. */
export function candidatesMeeting(board: Board, trait: Trait, other: Trait): Thing[] {
  if (!board.rules.mayLeaveUnasked || countCandidates(board, trait) <= 2 * countCandidates(board, other))
    return candidates(board, trait);
  const things: Thing[] = [];
  for (const met of candidates(board, other)) {
    if (met !== candidateAt(board, met, other)) continue;
    for (let thing = board.grid.top[met.cell]; thing; thing = thing.below)
      if (mayBe(board, thing, trait)) things.push(thing);
  }
  return inOrder(board, things, trait);
}

/** Something with a property that is together with the thing, or is the thing itself. */
export function touched(board: Board, thing: Thing, property: Trait): Thing | null {
  for (let other = board.grid.top[thing.cell]; other; other = other.below) {
    if (is(board, other, property) && onOneLayer(board, thing, other)) return other;
  }
  return null;
}
