import type { Cell, Level, Piece, Surroundings } from '../engine/index.ts';
import { spellsData } from '../pack/check-spells.ts';
import { boardRows, tidyLevel } from '../pack/edit/board-rows.ts';
import { wordsData } from '../pack/edit/word-data.ts';
import { formatMoves } from '../pack/moves.ts';
import { BUILT_IN_PALETTE } from '../pack/palette.ts';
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

/** A pack of this one proof as it stands, as a `.json` pack would hold it. */
export function packOfOne(pack: Pack, proof: Proof): object {
  const { palette, words, labels, lang, place, places, maps, proofs } = standingAlone(pack, proof);
  const [{ id, title, intro, outro, signs, hints, level, solution }] = proofs;
  const entries = Object.entries(palette).filter(
    ([noun, entry]) => JSON.stringify(entry) !== JSON.stringify(BUILT_IN_PALETTE[noun]),
  );
  const write = (board: Level): string => boardRows(board, pack).join('\n').replace(/ +/g, ' ');
  return {
    id: pack.id,
    title: pack.title,
    author: pack.author,
    version: pack.version,
    license: pack.license,
    lang,
    labels,
    palette: Object.fromEntries(entries),
    words: wordsData(words),
    place,
    places,
    maps: maps?.map((map) => ({ id: map.id, title: map.title, board: write(map.level) })),
    proofs: [
      {
        id,
        title,
        intro,
        outro,
        signs,
        spells: level.spells && spellsData(level.spells),
        hints,
        board: write(level),
        solution: solution && formatMoves(solution),
      },
    ],
  };
}
