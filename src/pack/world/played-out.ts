import { layoutOf } from './layout.ts';
import { type Atlas, linksOf } from './links.ts';
import { NO_OUTCOMES } from './outcomes.ts';
import { Unfolding } from './unfold.ts';
import { mayBeWon, mayGiveBonus } from './ways.ts';
import { World } from './world.ts';

/** The world once all that opens has been won. Each board unfolds once, a win at a time, so a long road is no slower than a wide one. */
export function playedOut(atlas: Atlas): World {
  const links = linksOf(atlas);
  const outcomes = { ...NO_OUTCOMES, won: new Set<string>(), bonuses: new Set<string>() };
  const unfoldings = new Map<string, Unfolding>();
  const passed = new Set<string>();
  const opened: string[] = [];
  let world = new World(atlas, outcomes);

  const goalsLeft = new Map(
    atlas.maps?.map((map) => {
      const goals = new Set(world.goalsOn(map.id));
      return [map.id, { goals, spare: goals.size - (world.winsToClear(map) || Infinity) }];
    }),
  );

  const pass = (first: string): void => {
    const ids = [first];
    for (const id of ids) {
      if (passed.size === passed.add(id).size) continue;
      for (const holder of links.holders.get(id) ?? []) {
        unfoldings.get(holder)?.pass(id);
        const left = goalsLeft.get(holder);
        if (left?.goals.delete(id) && left.goals.size === left.spare) ids.push(holder);
      }
    }
  };
  const play = (id: string): void => {
    const level = links.board(id)?.level;
    if (!level || unfoldings.has(id)) return;
    const isPassed = (to: string): boolean => passed.has(to);
    const unfolding = new Unfolding(layoutOf(level), {
      isWon: isPassed,
      isPassed,
      isMet: isPassed,
      wasWalkedTo: () => false,
      opens: ({ counts, needs }) => world.count(counts, id) >= needs,
      onOpen: (to) => opened.push(to),
    });
    unfoldings.set(id, unfolding);
    if (mayGiveBonus(level)) outcomes.bonuses.add(id);
    if (links.maps.has(id) && !mayBeWon(level)) return;
    outcomes.won.add(id);
    pass(id);
  };

  // The world has the last word, since it also joins up what a win leaves stranded.
  const unplayed = (): string[] => [...world.openIds()].filter((id) => !unfoldings.has(id));
  while (opened.push(...unplayed()) > 0) {
    while (opened.length > 0) {
      while (opened.length > 0) play(opened.pop()!);
      world = new World(atlas, outcomes);
      for (const unfolding of unfoldings.values()) unfolding.tryGates();
    }
  }
  return world;
}
