import { LevelCollapse, LIMITS } from '../limits.ts';
import { NAMES, type Name } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { isMet } from './conditions.ts';
import type { Inquiry } from './witnesses.ts';

const { IS } = NAMES;

/** The one way in which a condition asks the rules, and so the one guard on their recursion. */
class GuardedInquiry implements Inquiry {
  absentRules = 0;
  private depth = 0;
  /** Answers within one question, without which chains of groups could take exponential time. */
  private readonly known = new Map<Name, Map<Thing, boolean>>();

  is(board: Board, thing: Thing, target: Name): boolean {
    if (board.rules.facts[thing.noun].length === 0) return false;
    // An answer that was given while a rule counted as absent may not hold later.
    if (!board.rules.mayLoop || this.absentRules > 0)
      return this.deeper(board, thing, IS, target, countOf) > 0;
    const answer = this.known.get(target)?.get(thing) ?? this.deeper(board, thing, IS, target, countOf) > 0;
    if (this.depth > 0) this.known.set(target, (this.known.get(target) ?? new Map()).set(thing, answer));
    return answer;
  }

  isBarred(board: Board, thing: Thing, verb: Name, target: Name): boolean {
    return this.deeper(board, thing, verb, target, barOf) !== null;
  }

  private deeper<Answer>(
    board: Board,
    thing: Thing,
    verb: Name,
    target: Name,
    ask: (board: Board, thing: Thing, verb: Name, target: Name) => Answer,
  ): Answer {
    if (this.depth >= LIMITS.conditionDepth) throw new LevelCollapse('infinite-loop');
    this.depth++;
    try {
      return ask(board, thing, verb, target);
    } finally {
      if (--this.depth === 0 && this.known.size > 0) this.known.clear();
    }
  }
}

const inquiry = new GuardedInquiry();

function allHold(board: Board, thing: Thing, { conditions }: Fact): boolean {
  for (let index = 0; index < conditions.length; index++) {
    const condition = conditions[index];
    board.countLook();
    if (isMet(board, thing, condition, inquiry) === condition.negated) return false;
  }
  return true;
}

/** A rule cannot support itself: while its conditions are being tested, it counts as absent. */
function holdsWithoutItself(board: Board, thing: Thing, fact: Fact): boolean {
  const { clause } = fact;
  if (clause.isBeingTested) return false;
  clause.isBeingTested = true;
  inquiry.absentRules++;
  try {
    return allHold(board, thing, fact);
  } finally {
    clause.isBeingTested = false;
    inquiry.absentRules--;
  }
}

export function applies(board: Board, thing: Thing, fact: Fact): boolean {
  if (fact.conditions.length === 0) return true;
  return fact.mayRecur ? holdsWithoutItself(board, thing, fact) : allHold(board, thing, fact);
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
