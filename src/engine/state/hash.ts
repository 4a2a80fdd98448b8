import type { Lexicon } from '../names.ts';
import type { Board } from './board.ts';
import { Key } from './key.ts';
import { placeOf } from './position.ts';
import { Relevance } from './relevance.ts';
import { oldestFirst, type Thing } from './thing.ts';

const foreseen = new WeakMap<Lexicon, Relevance>();

/** 64 bits of a position's key, as hex. If `exact`, age counts wherever the level's words could ever make it matter. */
export function hashOf({ setting: { lexicon }, grid, standing, rules }: Board, exact = true): string {
  if (!foreseen.has(lexicon)) foreseen.set(lexicon, Relevance.foreseen(lexicon));
  const { age } = foreseen.get(lexicon)!;
  const key = new Key();
  const ranked: Thing[] = [];
  for (const first of grid.oldest) {
    for (let thing = first; thing; thing = thing.younger) {
      if (exact && age[thing.noun] === 1) ranked.push(thing);
      else key.add(thing.kind, placeOf(thing), 1);
    }
  }
  oldestFirst(ranked).forEach((thing, rank) => key.addRanked(rank, thing.kind, placeOf(thing)));
  key.addStanding(standing);
  if (lexicon.rulesHavePast) key.addRules(rules);
  return (
    (key.lanes[0] >>> 0).toString(16).padStart(8, '0') + (key.lanes[1] >>> 0).toString(16).padStart(8, '0')
  );
}
