import { DOWN, LEFT, NO_HEADING, opposite, RIGHT, UP } from '../headings.ts';
import { byNameId, EMPTY_NOUN, NAMES, type Name } from '../names.ts';
import { scramble } from '../scramble.ts';
import type { Condition, Term } from '../sentences/grammar.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import type { ConditionName } from '../words/conditions.ts';
import { TRAITS } from '../words/traits.ts';
import { eachGetsOne, Witnesses, type Inquiry } from './witnesses.ts';

const { BROKEN, HIDE, IS, LEVEL, ON, PHANTOM, POWER, POWER2, POWER3, PULL, PUSH, STOP, WITHOUT } = NAMES;

type Test = (board: Board, thing: Thing, condition: Condition, inquiry: Inquiry) => boolean;

/** Asking must not change the state, so a vacant cell's random heading is derived rather than drawn. */
function headingOf(board: Board, thing: Thing): number {
  if (thing === board.level) return board.setting.outside?.heading ?? NO_HEADING;
  if (thing.noun !== EMPTY_NOUN) return thing.heading;
  const given = board.rules.emptyHeading;
  return given === NO_HEADING ? scramble(scramble(board.standing.seed) + thing.cell) & 3 : given;
}

function isTheLevel({ name, negated }: Term): boolean {
  return name === LEVEL && !negated;
}

type Look = (witnesses: Witnesses) => void;

// The nine cells around the level's icon.
const OWN_CELL = [4];
const ALL_NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** By heading. */
const CELL_AHEAD = [[5], [7], [3], [1]];

function inside(outside: readonly number[]): Look {
  return (witnesses) => {
    witnesses.lookEverywhere();
    witnesses.lookOutside(outside);
  };
}

function aheadOfIcon(witnesses: Witnesses): void {
  witnesses.lookOutside(CELL_AHEAD[headingOf(witnesses.board, witnesses.self)]);
}

/** A condition under which each noun needs a thing of its own. */
function finding(look: Look, lookAsLevel = inside([])): Test {
  return (board, thing, { nouns }, inquiry) => {
    let choices: Thing[][] | null = null;
    for (const term of nouns) {
      if (term.name.heading !== NO_HEADING) {
        if ((headingOf(board, thing) === term.name.heading) === term.negated) return false;
      } else if (!isTheLevel(term)) {
        const witnesses = new Witnesses(board, thing, term, nouns.length, inquiry);
        if (thing === board.level) lookAsLevel(witnesses);
        else look(witnesses);
        if (witnesses.count === 0) return false;
        if (witnesses.found) (choices ??= []).push(witnesses.found);
      }
    }
    return choices === null || eachGetsOne(choices);
  };
}

/** For a condition that looks outwards, where a level that has no icon finds nothing. */
function outwards(test: Test): Test {
  return (board, thing, condition, inquiry) =>
    (thing !== board.level || board.setting.outside !== null) && test(board, thing, condition, inquiry);
}

function lookAround(witnesses: Witnesses): void {
  const { cell: centre } = witnesses.self;
  const across = witnesses.board.geometry.offsets[RIGHT];
  for (let column = centre - across; column <= centre + across; column += across) {
    for (let cell = column - 1; cell <= column + 1; cell++) witnesses.lookIn(cell);
  }
}

function cellAhead(board: Board, thing: Thing): number {
  return thing.cell + board.geometry.offsets[headingOf(board, thing)];
}

function lookBeside(witnesses: Witnesses): void {
  for (const offset of witnesses.board.geometry.offsets) witnesses.lookIn(witnesses.self.cell + offset);
}

function lookForStares(witnesses: Witnesses): void {
  const { board, self } = witnesses;
  board.geometry.offsets.forEach((offset, heading) => {
    const cell = self.cell + offset;
    if (board.geometry.isEdge[cell] === 1) return;
    for (
      let other: Thing | null = board.grid.top[cell] ?? board.grid.vacancy(cell);
      other;
      other = other.below
    ) {
      if (headingOf(board, other) === opposite(heading)) witnesses.consider(other);
    }
  });
}

/** Sight ends with the first cell that holds something solid, unless that is hidden or a phantom. */
function lookUntilBlocked(witnesses: Witnesses): void {
  const { board, self, inquiry } = witnesses;
  const { geometry, grid, rules } = board;
  const offset = geometry.offsets[headingOf(board, self)];
  const isSolid = (other: Thing): boolean =>
    rules.may(other.noun, TRAITS.SOLID) && [STOP, PUSH, PULL].some((word) => inquiry.is(board, other, word));
  for (let cell = self.cell + offset, ends = false; geometry.isEdge[cell] === 0 && !ends; cell += offset) {
    let seemsVacant = true;
    for (let other = grid.top[cell]; other; other = other.below) {
      if (inquiry.is(board, other, HIDE)) continue;
      seemsVacant = false;
      witnesses.consider(other);
      ends ||= isSolid(other) && !inquiry.is(board, other, PHANTOM);
    }
    if (seemsVacant) witnesses.consider(grid.vacancy(cell));
    ends ||= !witnesses.wantsMore;
  }
}

function feels(board: Board, thing: Thing, { name, negated }: Term, inquiry: Inquiry): boolean {
  if (!negated) return inquiry.is(board, thing, name);
  return board.rules.facts[thing.noun].some(
    ({ verb, target }) =>
      verb === IS && target.class === 'property' && target !== name && inquiry.is(board, thing, target),
  );
}

function isAnything(board: Board, property: Name, inquiry: Inquiry): boolean {
  const { grid, rules } = board;
  for (const noun of rules.nounsWith(property.trait)) {
    for (let thing = grid.oldest[noun]; thing; thing = thing.younger)
      if (inquiry.is(board, thing, property)) return true;
  }
  const isVacantAndHas = (cell: number): boolean =>
    grid.top[cell] === null && inquiry.is(board, grid.vacancy(cell), property);
  return (
    inquiry.is(board, board.level, property) ||
    (rules.may(EMPTY_NOUN, property.trait) && board.geometry.cells.some(isVacantAndHas))
  );
}

/** The answer is kept until the next reading, unless it was given with more rules absent than the asker's own. */
function poweredBy(property: Name, circuit: number): Test {
  const isKnown = 1 << (2 * circuit);
  const isOn = isKnown << 1;
  return (board, _thing, _condition, inquiry) => {
    if ((board.knownPower & isKnown) !== 0) return (board.knownPower & isOn) !== 0;
    const answer = isAnything(board, property, inquiry);
    if (inquiry.absentRules === 1) board.knownPower |= isKnown | (answer ? isOn : 0);
    return answer;
  };
}

function byChance(wins: number, outOf: number): Test {
  return ({ standing }, { id, cell }, { lot = 0 }) =>
    (scramble(scramble(scramble(standing.luck) + (id === NO_ID ? ~cell : id)) + lot) >>> 0) % outOf < wins;
}

const isMember: Test = (board, thing, { name }, inquiry) => inquiry.is(board, thing, name);

/** Each ignores the condition's own NOT. */
const WRITTEN: Record<ConditionName, Test> = {
  LONELY: (board, thing) =>
    thing !== board.level && board.grid.population[thing.cell] <= (thing.alive ? 1 : 0),
  IDLE: (board) => board.idle,
  OFTEN: byChance(3, 4),
  SELDOM: byChance(1, 6),
  POWERED: poweredBy(POWER, 0),
  POWERED2: poweredBy(POWER2, 1),
  POWERED3: poweredBy(POWER3, 2),
  ON: finding((witnesses) => witnesses.lookIn(witnesses.self.cell), inside(OWN_CELL)),
  NEAR: finding(lookAround, inside(ALL_NINE)),
  FACING: outwards(
    finding((witnesses) => witnesses.lookIn(cellAhead(witnesses.board, witnesses.self)), aheadOfIcon),
  ),
  WITHOUT: (board, thing, { nouns }, inquiry) =>
    nouns.every((term) => {
      if (isTheLevel(term)) return false;
      const witnesses = new Witnesses(board, thing, term, 1, inquiry);
      witnesses.lookEverywhere();
      return witnesses.count === 0;
    }),
  NEXTTO: finding(lookBeside),
  ABOVE: finding((witnesses) => witnesses.lookAlong(DOWN)),
  BELOW: finding((witnesses) => witnesses.lookAlong(UP)),
  BESIDELEFT: finding((witnesses) => witnesses.lookAlong(RIGHT)),
  BESIDERIGHT: finding((witnesses) => witnesses.lookAlong(LEFT)),
  SEEING: outwards(finding(lookUntilBlocked, aheadOfIcon)),
  FACEDBY: outwards(finding(lookForStares, () => {})),
  FEELING: (board, thing, { nouns }, inquiry) => nouns.every((term) => feels(board, thing, term, inquiry)),
};

/** The conditions that filing adds. */
const IMPLIED: Record<string, Test> = {
  GROUP: isMember,
  GROUP2: isMember,
  GROUP3: isMember,
  NOT: (board, thing, { nouns: [verb, target] }, inquiry) =>
    !inquiry.isBarred(board, thing, verb.name, target.name),
  BROKEN: (board, thing, _, inquiry) =>
    thing.id === NO_ID ? inquiry.is(board, thing, BROKEN) : thing.memory.isBroken,
};

export const TESTS = byNameId({ ...WRITTEN, ...IMPLIED });

/** Whether a condition holds, its own NOT aside. The commonest ask for one kind of object, and need no witnesses. */
export function isMet(board: Board, thing: Thing, condition: Condition, inquiry: Inquiry): boolean {
  const { name, sought } = condition;
  if (sought === undefined || thing === board.level) return TESTS[name.id](board, thing, condition, inquiry);
  if (name === WITHOUT) return board.grid.census[sought] === (thing.noun === sought && thing.alive ? 1 : 0);
  const cell = name === ON ? thing.cell : cellAhead(board, thing);
  for (let other = board.grid.top[cell]; other !== null; other = other.below) {
    board.countLook();
    if (other.noun === sought && other !== thing) return true;
  }
  return false;
}
