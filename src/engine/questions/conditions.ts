import { NO_HEADING } from '../headings.ts';
import { LevelCollapse, LIMITS } from '../limits.ts';
import { byNameId, EMPTY_NOUN, FIRST_ORDINARY_NOUN, NAMES, TEXT_NOUN, type Name } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Condition, Term } from '../sentences/grammar.ts';
import { scramble } from '../scramble.ts';
import type { Board } from '../state/board.ts';
import { Survey } from '../state/survey.ts';
import type { Thing } from '../state/thing.ts';
import type { ConditionName } from '../words/conditions.ts';

const { ALL, GROUP, IS, LEVEL } = NAMES;

function countLook(board: Board): void {
  if (++board.looks > LIMITS.looks) throw new LevelCollapse('too-complex');
}

export function applies(board: Board, thing: Thing, fact: Fact): boolean {
  for (const condition of fact.conditions) {
    countLook(board);
    if (TESTS[condition.name.id](board, thing, condition) === condition.negated) return false;
  }
  return true;
}

/** The NOT rule that cancels this verb and target for this thing, if any. */
export function barOf(board: Board, thing: Thing, verb: Name, target: Name): Fact | null {
  for (const fact of board.rules.facts[thing.noun]) {
    if (fact.negated && fact.verb === verb && fact.target === target && applies(board, thing, fact))
      return fact;
  }
  return null;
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
const knownAnswers = new Map<Name, Map<Thing, boolean>>();

/** Whether a thing IS something. A condition asks the rules only through this, which bounds the recursion. */
function askRules(board: Board, thing: Thing, target: Name): boolean {
  if (board.rules.maySkip) return countOf(board, thing, IS, target) > 0;
  if (depth >= LIMITS.conditionDepth) throw new LevelCollapse('infinite-loop');
  if (!knownAnswers.has(target)) knownAnswers.set(target, new Map());
  const known = knownAnswers.get(target)!;
  depth++;
  try {
    const answer = known.get(thing) ?? countOf(board, thing, IS, target) > 0;
    known.set(thing, answer);
    return answer;
  } finally {
    if (--depth === 0) knownAnswers.clear();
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
  return covers(term, thing.noun) && (term.name !== GROUP || askRules(board, thing, GROUP) !== term.negated);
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
  let survey = board.surveys.get(key);
  if (!survey?.catchUp(term.name !== GROUP || board.rules.isGroupLocal)) {
    const mayBeMember = (noun: number): boolean =>
      board.rules.facts[noun].some((fact) => fact.target === GROUP);
    survey = new Survey(
      board,
      (noun) => covers(term, noun) && (term.name !== GROUP || term.negated || mayBeMember(noun)),
      (thing) => means(board, term, thing),
    );
    if (board.setting.optimised) board.surveys.set(key, survey);
  }
  return survey.find(enough, self);
}

/** Asking must not change the state, so a vacant cell's random heading is derived rather than drawn. */
function headingOf(board: Board, thing: Thing): number {
  if (thing.noun !== EMPTY_NOUN) return thing.heading;
  const given = board.rules.emptyHeading;
  return given === NO_HEADING ? scramble(scramble(board.standing.seed) + thing.cell) & 3 : given;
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

type Test = (board: Board, thing: Thing, condition: Condition) => boolean;
/** Adds to `found` the things that a term means in the cells that a condition looks at. */
type Gather = (board: Board, thing: Thing, term: Term, found: Thing[]) => void;

/** A condition under which each noun needs a thing of its own. The level looks at all that is inside it. */
function finding(gather: Gather): Test {
  return (board, thing, { nouns }) => {
    const choices: Thing[][] = [];
    for (const term of nouns) {
      if (term.name.heading !== NO_HEADING) {
        if ((headingOf(board, thing) === term.name.heading) === term.negated) return false;
      } else if (!isTheLevel(term)) {
        const found = thing === board.level ? collectAnywhere(board, term, thing, nouns.length) : [];
        if (thing !== board.level) gather(board, thing, term, found);
        if (found.length === 0) return false;
        choices.push(found);
      }
    }
    return choices.length < 2 || eachGetsOne(choices);
  };
}

const findsAhead = finding((board, thing, term, found) =>
  collectIn(board, thing.cell + board.geometry.offsets[headingOf(board, thing)], term, thing, found),
);

/** Each ignores the condition's own NOT. */
const TESTS = byNameId<Test>({
  LONELY: (board, thing) =>
    thing !== board.level && board.grid.population[thing.cell] <= (thing.alive ? 1 : 0),
  IDLE: (board) => board.idle,
  ON: finding((board, thing, term, found) => collectIn(board, thing.cell, term, thing, found)),
  NEAR: finding((board, thing, term, found) => {
    const across = board.geometry.offsets[0];
    for (let column = thing.cell - across; column <= thing.cell + across; column += across) {
      for (let cell = column - 1; cell <= column + 1; cell++) collectIn(board, cell, term, thing, found);
    }
  }),
  FACING: (board, thing, condition) => thing !== board.level && findsAhead(board, thing, condition),
  WITHOUT: (board, thing, { nouns }) =>
    nouns.every((term) => !isTheLevel(term) && collectAnywhere(board, term, thing, 1).length === 0),
  GROUP: (board, thing) => askRules(board, thing, GROUP),
} satisfies Record<ConditionName | 'GROUP', Test>);
