import { NO_HEADING } from './headings.ts';
import { LevelCollapse, LIMITS } from './limits.ts';
import {
  ALL,
  EMPTY_NOUN,
  FACING,
  GROUP,
  IDLE,
  IS,
  LEVEL,
  LONELY,
  NEAR,
  ON,
  TEXT_NOUN,
  WITHOUT,
  FIRST_ORDINARY_NOUN,
  type Name,
} from './names.ts';
import type { Condition, Term } from './reading/grammar.ts';
import type { Fact } from './reading/rulebook.ts';
import type { Board } from './state/board.ts';
import { Search } from './state/search.ts';
import { scramble } from './state/standing.ts';
import type { Thing } from './state/thing.ts';

function countLook(board: Board): void {
  if (++board.looks > LIMITS.looks) throw new LevelCollapse('too-complex');
}

export function applies(board: Board, thing: Thing, fact: Fact): boolean {
  for (const condition of fact.conditions) {
    countLook(board);
    if (holds(board, thing, condition) === condition.negated) return false;
  }
  return true;
}

/** Whether a NOT rule cancels this verb and target for this thing. */
export function isBarred(board: Board, thing: Thing, verb: Name, target: Name): boolean {
  for (const fact of board.rules.facts[thing.noun]) {
    if (fact.negated && fact.verb === verb && fact.target === target && applies(board, thing, fact))
      return true;
  }
  return false;
}

/** The number of rules that give a thing this verb and target, or zero if one cancels it. */
export function countOf(board: Board, thing: Thing, verb: Name, target: Name): number {
  let count = 0;
  for (const fact of board.rules.facts[thing.noun]) {
    if (fact.target !== target || fact.verb !== verb || !applies(board, thing, fact)) continue;
    if (fact.negated) return 0;
    count++;
  }
  return count;
}

let depth = 0;
// Answers within one question, without which chains of conditions could take exponential time.
const knownMembers = new Map<Thing, boolean>();

function isMember(board: Board, thing: Thing): boolean {
  if (board.rules.allowsShortcuts) return countOf(board, thing, IS, GROUP) > 0;
  if (depth >= LIMITS.conditionDepth) throw new LevelCollapse('infinite-loop');
  depth++;
  try {
    const member = knownMembers.get(thing) ?? countOf(board, thing, IS, GROUP) > 0;
    knownMembers.set(thing, member);
    return member;
  } finally {
    if (--depth === 0) knownMembers.clear();
  }
}

/** Whether a term can mean things of this noun. For GROUP, each thing must still be asked. */
function covers({ name, negated }: Term, noun: number): boolean {
  if (name === GROUP) return !negated || noun >= FIRST_ORDINARY_NOUN;
  if (!negated) return noun === name.noun;
  const isTextOrEmpty = noun === TEXT_NOUN || noun === EMPTY_NOUN;
  return name === ALL ? isTextOrEmpty : !isTextOrEmpty && noun !== name.noun;
}

function means(board: Board, term: Term, thing: Thing): boolean {
  countLook(board);
  return covers(term, thing.noun) && (term.name !== GROUP || isMember(board, thing) !== term.negated);
}

function collectIn(board: Board, cell: number, term: Term, self: Thing, found: Thing[]): void {
  if (board.geometry.isEdge[cell]) return;
  const { grid } = board;
  let other = grid.top[cell] ?? (covers(term, EMPTY_NOUN) ? grid.vacancy(cell) : null);
  for (; other; other = other.below) if (other !== self && means(board, term, other)) found.push(other);
}

/** Up to `enough` things that a term means, other than `self`. */
function collectAnywhere(board: Board, term: Term, self: Thing, enough: number): Thing[] {
  if (!term.negated && term.name !== GROUP && term.name.noun !== EMPTY_NOUN) {
    const found: Thing[] = [];
    for (let other = board.grid.oldest[term.name.noun]; other && found.length < enough; other = other.younger)
      if (other !== self) found.push(other);
    return found;
  }
  const key = term.name.id * 2 + Number(term.negated);
  let search = board.searches.get(key);
  if (!search?.catchUp(term.name !== GROUP || board.rules.isGroupLocal)) {
    const mayBeMember = (noun: number): boolean =>
      board.rules.facts[noun].some((fact) => fact.target === GROUP);
    search = new Search(
      board,
      (noun) => covers(term, noun) && (term.name !== GROUP || term.negated || mayBeMember(noun)),
      (thing) => means(board, term, thing),
    );
    if (board.setting.shortcuts) board.searches.set(key, search);
  }
  return search.find(enough, self);
}

/** Asking must not change the state, so a vacant cell's random heading is derived rather than drawn. */
function headingOf(board: Board, thing: Thing): number {
  if (thing.noun !== EMPTY_NOUN) return thing.heading;
  const given = board.rules.emptyHeading;
  return given === NO_HEADING ? scramble(scramble(board.standing.seed) + thing.cell) & 3 : given;
}

/** The things that could satisfy one noun of an ON, NEAR or FACING. */
function witnesses(board: Board, thing: Thing, condition: Condition, term: Term): Thing[] {
  if (thing === board.level) return collectAnywhere(board, term, thing, condition.nouns.length);
  const { offsets } = board.geometry;
  const found: Thing[] = [];
  if (condition.name === ON) collectIn(board, thing.cell, term, thing, found);
  else if (condition.name === NEAR) {
    for (let column = thing.cell - offsets[0]; column <= thing.cell + offsets[0]; column += offsets[0]) {
      for (let cell = column - 1; cell <= column + 1; cell++) collectIn(board, cell, term, thing, found);
    }
  } else collectIn(board, thing.cell + offsets[headingOf(board, thing)], term, thing, found);
  return found;
}

/** Whether every list can be given a thing of its own. An earlier list makes way when it has another choice. */
function eachGetsOne(choices: readonly (readonly Thing[])[]): boolean {
  const takenBy = new Map<Thing, number>();
  const assign = (list: number, tried: Set<Thing>): boolean =>
    choices[list].some((thing) => {
      if (tried.has(thing)) return false;
      tried.add(thing);
      const rival = takenBy.get(thing);
      if (rival !== undefined && !assign(rival, tried)) return false;
      takenBy.set(thing, list);
      return true;
    });
  return choices.every((_, list) => assign(list, new Set()));
}

function isTheLevel({ name, negated }: Term): boolean {
  return name === LEVEL && !negated;
}

function holdsAround(board: Board, thing: Thing, condition: Condition): boolean {
  if (thing === board.level && condition.name === FACING) return false;
  const choices: Thing[][] = [];
  for (const term of condition.nouns) {
    if (term.name.heading !== NO_HEADING) {
      if ((headingOf(board, thing) === term.name.heading) === term.negated) return false;
    } else if (!isTheLevel(term)) {
      const found = witnesses(board, thing, condition, term);
      if (found.length === 0) return false;
      choices.push(found);
    }
  }
  return choices.length < 2 || eachGetsOne(choices);
}

/** Ignores the condition's own NOT. */
function holds(board: Board, thing: Thing, condition: Condition): boolean {
  switch (condition.name) {
    case IDLE:
      return board.idle;
    case LONELY:
      return thing !== board.level && board.grid.population[thing.cell] <= (thing.alive ? 1 : 0);
    case GROUP:
      return isMember(board, thing);
    case WITHOUT:
      return condition.nouns.every(
        (term) => !isTheLevel(term) && collectAnywhere(board, term, thing, 1).length === 0,
      );
    default:
      return holdsAround(board, thing, condition);
  }
}
