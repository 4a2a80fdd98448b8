import type { Cell, Level, Piece, Surroundings } from '../engine/index.ts';
import { tidyLevel } from '../pack/edit/board-rows.ts';
import { packData } from '../pack/edit/plain.ts';
import { placeNameOf } from '../pack/places/built-in.ts';
import type { Pack, Proof } from '../pack/types.ts';
import { withoutLinks } from '../pack/world/alone.ts';
import type { Atlas } from '../pack/world/world.ts';
import { vocabularyFor } from './palette-in-use.ts';

/** The least map that gives a proof these surroundings. */
function mapAround(id: string, { heading, cells }: Surroundings): Level {
  const [left, top] = [Number(cells[3] === null), Number(cells[1] === null)];
  const at = (index: number): Cell => ({ x: (index % 3) - left, y: Math.floor(index / 3) - top });
  const pieces = cells.flatMap((kinds, index): Piece[] =>
    (kinds ?? []).map((kind) => ({ ...kind, ...at(index), heading: 'right' })),
  );
  pieces.push({ name: 'LEVEL', type: 'object', ...at(4), heading, icon: { to: id, state: 'open' } });
  const [width, height] = [3 - left - Number(cells[5] === null), 3 - top - Number(cells[7] === null)];
  return { width, height, pieces, nouns: [] };
}

/** As much of a pack as one proof needs to play as it stands, along with these nouns and words. */
export function standingAlone(
  pack: Pack,
  proof: Proof,
  also: readonly string[] = [],
): Atlas & Pick<Pack, 'place' | 'places'> {
  const { id, level } = proof;
  const place = placeNameOf(pack, proof);
  const around = level.surroundings && mapAround(id, level.surroundings);
  const map = around && { id: id === 'map' ? 'outside' : 'map', title: pack.title, hints: [], level: around };
  return {
    ...vocabularyFor(pack, proof, [...also, ...(around?.pieces.map(({ name }) => name) ?? [])]),
    place,
    places: pack.places && Object.hasOwn(pack.places, place) ? { [place]: pack.places[place] } : undefined,
    ...(map && { maps: [{ ...map, level: tidyLevel(map.level, pack) }] }),
    proofs: [{ ...proof, parent: undefined, level: tidyLevel(withoutLinks(level), pack) }],
  };
}

/** A board in as few characters as can be. */
export function tightBoard(rows: readonly string[]): string {
  return rows.join('\n').replace(/ +/g, ' ');
}

/** A pack of this one proof as it stands, as a `.json` pack would hold it. It leaves out what belongs to the rest. */
export function packOfOne(pack: Pack, proof: Proof): object {
  const {
    description: _about,
    ending: _end,
    secondEnding: _second,
    maps: _maps,
    words: _words,
    labels: _labels,
    ...credits
  } = pack;
  const { chapter: _chapter, needs: _needs, discoveries: _discoveries, ...played } = proof;
  return packData({ ...credits, ...standingAlone(pack, played) }, tightBoard);
}
