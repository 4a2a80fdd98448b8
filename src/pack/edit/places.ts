import { Checker } from '../checker.ts';
import { BUILT_IN_PLACES } from '../places/built-in.ts';
import { checkPlaceName, checkPlaces } from '../places/check-places.ts';
import { withMapPlaces } from '../places/map-places.ts';
import type { PackDefinition } from '../schema.ts';
import { quote } from '../../text/index.ts';
import { everyBoard } from '../world/ways.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { boardAt, boardPath, withBoard } from './board-index.ts';
import { after, BOARD_ORDER, PACK_ORDER } from './fields.ts';
import { dataOf, SourceText } from './source-text.ts';
import { writtenKeys } from './vocabulary.ts';
import { computed, Refusal, refuseFaults, rewritten, type WrittenPack } from './written-pack.ts';

/** A place as its author writes it: only what differs from the one that it is `like`. */
export type PlaceData = NonNullable<PackDefinition['places']>[string];

const PLACES = 'the list of places';

/** Puts a board, or without an index the pack, in a place. Without a name it has none of its own. */
export function choosePlace(
  written: WrittenPack,
  index: number | undefined,
  name: string | undefined,
): WrittenPack {
  const { pack } = written;
  const checker = new Checker();
  const place = checkPlaceName(name, [], pack.places ?? {}, checker);
  refuseFaults(checker);
  const text = SourceText.of(written);
  if (index === undefined) {
    const { source } = text.set(['place'], place, "the pack's place", after('place', PACK_ORDER));
    return rewritten(written, source, withoutUndefined({ ...pack, place }));
  }
  const board = withoutUndefined({ ...boardAt(pack, index), place });
  const { source } = text.set(
    [...boardPath(pack, index), 'place'],
    place,
    "this board's place",
    after('place', BOARD_ORDER),
  );
  return rewritten(written, source, withMapPlaces(withBoard(pack, index, board)));
}

function keyFor(text: SourceText, name: string): string | undefined {
  return writtenKeys(text, 'places', PLACES)?.find((key) => key.toLowerCase() === name);
}

/** One of the pack's own places, as the source has it. It is undefined if code computes it. */
export function placeData(written: WrittenPack, name: string): PlaceData | undefined {
  const all = dataOf(SourceText.of(written).map.soleNode(['places']) ?? null) as
    | Record<string, PlaceData>
    | undefined;
  return Object.entries(all ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
}

/** Adds or changes one of the pack's own places. */
export function setPlace(written: WrittenPack, given: string, data: PlaceData): WrittenPack {
  const name = given.trim().toLowerCase();
  const checker = new Checker();
  const checked = checkPlaces({ places: { [name]: data } }, checker);
  refuseFaults(checker);
  let text = SourceText.of(written);
  // Begun empty, the list gives each place a line.
  if (!writtenKeys(text, 'places', PLACES))
    text = text.set(['places'], {}, PLACES, after('places', PACK_ORDER));
  const { source } = text.set(['places', keyFor(text, name) ?? name], data, `the place ${quote(name)}`);
  return rewritten(written, source, { ...written.pack, places: { ...written.pack.places, ...checked } });
}

export function removePlace(written: WrittenPack, name: string): WrittenPack {
  const { pack } = written;
  const user = [pack, ...everyBoard(pack)].find(({ place }) => place === name);
  if (user && !Object.hasOwn(BUILT_IN_PLACES, name))
    throw new Refusal(`${quote(name)} is still the place of ${quote(user.title)}`);
  const text = SourceText.of(written);
  const key = keyFor(text, name);
  if (key === undefined) throw computed(PLACES);
  const { [name]: _, ...others } = pack.places ?? {};
  const places = Object.keys(others).length > 0 ? others : undefined;
  const { source } = text.set(places ? ['places', key] : ['places'], undefined, `the place ${quote(name)}`);
  return rewritten(written, source, withoutUndefined({ ...pack, places }));
}
