import { applies, barOf } from './applying.ts';
import { is } from './facts.ts';
import { unlessCollapsing } from '../limits.ts';
import type { Motive } from '../motives.ts';
import type { Name } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import type { Trait } from '../words/traits.ts';

/** Asks a question for an event's sake. A turn must go the same whether or not anyone listens. */
export function aside<Answer>(board: Board, ask: () => Answer): Answer | null {
  if (board.events === null) return null;
  const { looks, knownPower } = board;
  const answer = unlessCollapsing(ask, null);
  board.looks = looks;
  board.knownPower = knownPower;
  return answer;
}

function firstThatHolds(
  board: Board,
  thing: Thing,
  { trait, verb }: Fact,
  target: Name | undefined,
): Fact | null {
  const holds = (fact: Fact): boolean =>
    fact.trait === trait &&
    fact.target === (target ?? fact.target) &&
    applies(board, thing, fact) &&
    !barOf(board, thing, verb, fact.target);
  return aside(board, () => board.rules.facts[thing.noun].find(holds) ?? null);
}

function factBehind(board: Board, thing: Thing, word: Trait, target?: Name): Fact | null {
  const facts = board.rules.rollOf(word).givers[thing.noun];
  let first: Fact | null = null;
  for (let index = 0; index < facts.length; index++) {
    const fact = facts[index];
    if (target !== undefined && fact.target !== target) continue;
    if (first !== null) return firstThatHolds(board, thing, first, target) ?? first;
    first = fact;
  }
  return first;
}

/** The sentence that gives a thing a word which it is known to have, with this target if the word is a verb. */
export function ruleBehind(board: Board, thing: Thing, word: Trait, target?: Name): string | null {
  return board.events === null ? null : (factBehind(board, thing, word, target)?.rule ?? null);
}

/** A word's motive, with the sentence that gives the word to this thing. */
export function motiveFor(board: Board, thing: Thing, plain: Motive): Motive {
  const fact = board.events === null ? null : factBehind(board, thing, plain.trait);
  return fact === null ? plain : motiveFrom(fact, plain);
}

export function motiveFrom(fact: Fact, plain: Motive): Motive {
  return (fact.motive ??= plain.because(fact.rule));
}

function isAside(board: Board, thing: Thing, property: Trait): boolean {
  return aside(board, () => is(board, thing, property)) === true;
}

/** The sentence that gives a thing a property, if it has it. */
export function ruleIfAny(board: Board, thing: Thing, property: Trait): string | null {
  const { rules } = board;
  const has =
    rules.may(thing.noun, property) && (rules.must(thing.noun, property) || isAside(board, thing, property));
  return has ? ruleBehind(board, thing, property) : null;
}
