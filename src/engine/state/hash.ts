import type { Lexicon } from '../sentences/lexicon.ts';
import type { Board } from './board.ts';
import { Key } from './key.ts';
import { withoutPast } from './position.ts';
import { Relevance } from './relevance.ts';
import { oldestFirst, placeOf, type Thing } from './thing.ts';

const foreseen = new WeakMap<Lexicon, Relevance>();

/** 64 bits of a position's key, as hex. If `exact`, age counts wherever the level's words could ever make it matter. */
export function hashOf({ setting: { lexicon }, grid, standing, rules, nextId }: Board, exact = true): string {
  if (!foreseen.has(lexicon)) foreseen.set(lexicon, Relevance.foreseen(lexicon));
  const relevance = foreseen.get(lexicon)!;
  const key = new Key();
  const ranked: Thing[] = [];
  for (const first of grid.oldest) {
    for (let thing = first; thing; thing = thing.younger) {
      if (exact && relevance.age[thing.noun] === 1) ranked.push(thing);
      else key.add(thing.kind, (placeOf(thing) + thing.memory.code) | 0, 1);
    }
  }
  oldestFirst(ranked).forEach((thing, rank) => key.addRanked(rank, thing, placeOf(thing), relevance.ids));
  key.addStanding(exact ? standing : withoutPast(standing));
  if (exact && relevance.nextId) key.addNextId(nextId);
  if (lexicon.rulesHavePast) key.addRules(rules);
  return (
    (key.lanes[0] >>> 0).toString(16).padStart(8, '0') + (key.lanes[1] >>> 0).toString(16).padStart(8, '0')
  );
}
