import {
  EMPTY_NOUN,
  LEVEL_NOUN,
  TRAITS,
  type SearchBoard,
  type ThingView,
} from '../../engine/search/index.ts';

export function playersOn({ rules, oldest }: SearchBoard): ThingView[] {
  const players: ThingView[] = [];
  for (const noun of rules.nounsWith(TRAITS.CONTROL))
    for (let thing = oldest[noun]; thing; thing = thing.younger) players.push(thing);
  return players;
}

/** Vacant cells and the level count too. */
export function anythingAnswers({ rules, counts }: SearchBoard): boolean {
  return rules
    .nounsWith(TRAITS.ANSWERS)
    .some((noun) => counts[noun] > 0 || noun === EMPTY_NOUN || noun === LEVEL_NOUN);
}
