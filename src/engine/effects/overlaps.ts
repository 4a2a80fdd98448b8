import { aside, ruleBehind, ruleIfAny } from '../questions/causes.ts';
import { applies, countOf } from '../questions/applying.ts';
import {
  companions,
  crowdedCandidates,
  factsOf,
  firstIn,
  holders,
  is,
  keep,
  onOneLayer,
  subjectsOf,
} from '../questions/facts.ts';
import { FIRST_ORDINARY_NOUN, NAMES } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import { create, destroy, discard, isProduct, productsOf, type RuleFor } from './lifecycle.ts';
import { meeting, ruleTouching } from './meeting.ts';
import { win } from './outcome.ts';

const { BONUS, CONTROL, DEFEAT, DONE, EAT, HOT, MAKE, MELT, MORE, OPEN, SHUT, SINK, SOLID, WEAK } = TRAITS;

function touching(property: Trait): RuleFor {
  return (victim, board) => ruleTouching(board, victim, property);
}

function having(property: Trait): RuleFor {
  return (victim, board) => ruleBehind(board, victim, property);
}

/** ALL IS DONE wins, once it holds for every ordinary object and there is one. */
export function finish(board: Board): void {
  const saysAllIsDone = ({ trait, clause: { subject } }: Fact): boolean =>
    trait === DONE && subject.name === NAMES.ALL && !subject.negated;
  const fact = board.rules.facts.flat().find(saysAllIsDone);
  const objects = fact ? board.grid.thingsWhere(({ noun }) => noun >= FIRST_ORDINARY_NOUN) : [];
  if (objects.length > 0 && objects.every((thing) => is(board, thing, DONE))) win(board, 2, fact!.rule);
}

export function leave(board: Board): void {
  const leavers = holders(board, DONE);
  const rules = leavers.map((thing) => ruleBehind(board, thing, DONE));
  leavers.forEach((thing, index) => discard(board, thing, 'done', rules[index]));
}

function hasRoomFor(board: Board, thing: Thing, cell: number): boolean {
  if (board.geometry.isEdge[cell]) return false;
  for (let other = firstIn(board, cell); other; other = other.below) {
    if (isProduct(other, thing) || is(board, other, SOLID)) return false;
  }
  return true;
}

export function spread(board: Board): void {
  const spreaders = holders(board, MORE);
  const rules = spreaders.map((thing) => ruleBehind(board, thing, MORE));
  spreaders.forEach((thing, index) => {
    const { name, isTile } = thing;
    for (let heading = 0; heading < 4; heading++) {
      const cell = thing.cell + board.geometry.offsets[heading];
      if (hasRoomFor(board, thing, cell))
        create(board, { name, isTile, rule: rules[index] }, cell, thing, 'more');
    }
  });
}

export function sink(board: Board): void {
  const sinkers = crowdedCandidates(board, SINK);
  if (sinkers.length === 0) return;
  const victims: Thing[] = [];
  for (const sinker of sinkers) {
    const others = is(board, sinker, SINK) ? companions(board, sinker) : [];
    if (others.length > 0) victims.push(...others, sinker);
  }
  destroy(board, victims, 'sink', touching(SINK));
}

export function breakWeak(board: Board): void {
  const things = crowdedCandidates(board, WEAK);
  if (things.length === 0) return;
  const breaks = (thing: Thing): boolean =>
    (thing.age < board.firstNewAge || thing.isChangeling) &&
    is(board, thing, WEAK) &&
    companions(board, thing).length > 0;
  shatter(board, things.filter(breaks));
}

/** Destroys things that are known to be WEAK. */
export function shatter(board: Board, things: readonly Thing[]): void {
  destroy(board, things, 'weak', having(WEAK));
}

export function melt(board: Board): void {
  const victims = meeting(board, MELT, HOT);
  if (victims.length > 0) destroy(board, victims, 'melt', touching(HOT));
}

function slayerOf(board: Board, you: Thing): Thing | null {
  for (let other = board.grid.top[you.cell]; other; other = other.below) {
    const isDeadly = is(board, other, DEFEAT) && (other === you || !is(board, other, WEAK));
    if (isDeadly && onOneLayer(board, you, other)) return other;
  }
  return null;
}

function isDefeated(board: Board, you: Thing): boolean {
  return slayerOf(board, you) !== null;
}

function ruleOfDefeat(you: Thing, board: Board): string | null {
  const slayer = aside(board, () => slayerOf(board, you));
  return slayer && ruleBehind(board, slayer, DEFEAT);
}

export function defeat(board: Board): void {
  const threatened = meeting(board, CONTROL, DEFEAT);
  if (threatened.length === 0) return;
  destroy(board, keep(board, threatened, isDefeated), 'defeat', ruleOfDefeat);
}

/** For each OPEN rule, the oldest thing that it fits in the lock's cell. */
function keysFor(board: Board, lock: Thing): Thing[] {
  const byRule = new Map<number, Thing>();
  for (const key of board.grid.stack(lock.cell)) {
    if (!is(board, key, OPEN) || !onOneLayer(board, lock, key)) continue;
    for (const fact of board.rules.facts[key.noun]) {
      if (fact.trait === OPEN && !byRule.has(fact.order) && applies(board, key, fact))
        byRule.set(fact.order, key);
    }
  }
  return [...byRule.values()];
}

export function unlock(board: Board): void {
  const locks = meeting(board, SHUT, OPEN);
  if (locks.length === 0) return;
  const victims = locks.flatMap((lock) => [lock, ...keysFor(board, lock)]);
  destroy(
    board,
    victims,
    'unlock',
    (victim) => ruleIfAny(board, victim, OPEN) ?? ruleTouching(board, victim, OPEN),
  );
}

export function eats(board: Board, eater: Thing, food: Thing): boolean {
  return countOf(board, eater, NAMES.EAT, board.setting.lexicon.nouns[food.noun]) > 0;
}

/** Destroys things that their eaters are known to eat. */
export function devour(board: Board, meals: readonly Thing[], eaterOf: (food: Thing) => Thing): void {
  const { nouns } = board.setting.lexicon;
  destroy(board, meals, 'eat', (food) => ruleBehind(board, eaterOf(food), EAT, nouns[food.noun]));
}

export function eat(board: Board): void {
  const hungry = crowdedCandidates(board, EAT);
  if (hungry.length === 0) return;
  const eaters = new Map<Thing, Thing>();
  for (const eater of hungry) {
    for (const food of companions(board, eater))
      if (eats(board, eater, food) && !eaters.has(food)) eaters.set(food, eater);
  }
  devour(board, [...eaters.keys()], (food) => eaters.get(food)!);
}

export function make(board: Board): void {
  const orders = subjectsOf(board, MAKE).map((maker) => {
    const facts = factsOf(board, maker, NAMES.MAKE);
    const distinct = facts.filter((fact) => fact === facts.find(({ target }) => target === fact.target));
    return { maker, products: productsOf(board, maker, distinct) };
  });
  for (const { maker, products } of orders) {
    for (const product of products) {
      const isThere = board.grid
        .stack(maker.cell)
        .some((thing) => thing.age < board.firstNewAge && isProduct(thing, product));
      if (!isThere) create(board, product, maker.cell, maker, 'make');
    }
  }
}

export function collect(board: Board): void {
  const prizes = meeting(board, BONUS, CONTROL);
  if (prizes.length > 0) destroy(board, prizes, 'bonus', having(BONUS));
}
