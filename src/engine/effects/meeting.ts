import { aside, ruleBehind } from '../questions/causes.ts';
import { candidateAt, candidatesMeeting, crowdedCandidates, is, touched } from '../questions/facts.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import type { Trait } from '../words/traits.ts';

function mayHaveBoth({ rules }: Board, one: Trait, other: Trait): boolean {
  const nouns = rules.nounsWith(one);
  for (let index = 0; index < nouns.length; index++) if (rules.may(nouns[index], other)) return true;
  return rules.mayLoop;
}

/** The things with one property that have another too, or are together with something that has. */
export function meeting(board: Board, property: Trait, other: Trait): readonly Thing[] {
  const things = mayHaveBoth(board, property, other)
    ? candidatesMeeting(board, property, other)
    : crowdedCandidates(board, property);
  if (things.length === 0) return things;
  const met: Thing[] = [];
  for (const thing of things) {
    const isWorthAsking = board.rules.mayLoop || candidateAt(board, thing, other);
    if (isWorthAsking && is(board, thing, property) && touched(board, thing, other)) met.push(thing);
  }
  return met;
}

export function ruleTouching(board: Board, thing: Thing, property: Trait): string | null {
  const other = aside(board, () => touched(board, thing, property));
  return other && ruleBehind(board, other, property);
}
