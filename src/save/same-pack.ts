// Tells packs with one id apart, by their titles, authors and boards.
import type { Pack } from '../pack/types.ts';
import { everyBoard } from '../pack/world/ways.ts';
import type { Records } from './backup.ts';
import { boardFingerprint } from './fingerprint.ts';
import { FORMATS, splitKey } from './formats.ts';
import { familyOf, freeName, ID_ENDING, idOfName, isNameFor } from './pack-names.ts';

/** A pack, with the name of its file if it came from one. */
export interface KnownPack {
  readonly pack: Pack;
  readonly file?: string;
}

/** The fingerprints of boards, by proof id. */
export type Boards = ReadonlyMap<string, readonly string[]>;

/** Titles that many authors leave as they come. */
const STOCK_TITLE = /^(my ?)?(pack|mod|levels?|keke|test|untitled)$/i;

/** A Keke set keeps the id that it was first added under, though its file would now give another. */
export function underName<File extends KnownPack>(name: string, known: File): File {
  const id = idOfName(name);
  if (id === known.pack.id) return known;
  const { family, ...pack } = known.pack;
  return { ...known, pack: { ...pack, id, ...(family !== id && { family }) } };
}

/** Whether its title says nothing of whose pack it is. A Keke set's title is only its file's name. */
export function hasStockTitle({ pack, file = '' }: KnownPack): boolean {
  return STOCK_TITLE.test(pack.title) || pack.family !== undefined || file === `${pack.title}.json`;
}

function boardsOf(pack: Pack): Boards {
  return new Map(everyBoard(pack).map((proof) => [proof.id, [boardFingerprint(proof)]]));
}

/** Of the proof ids that both have, the share with a board in common. */
function likeness(boards: Boards, others: Boards): number {
  const common = [...boards].filter(([id]) => others.has(id));
  const same = common.filter(([id, list]) => list.some((board) => others.get(id)!.includes(board)));
  return same.length / (common.length || 1);
}

/** Whether progress on these boards was made in this pack. Packs with stock titles often share a starter board. */
export function wasPlayedIn(boards: Boards, known: KnownPack): boolean {
  return likeness(boards, boardsOf(known.pack)) > (hasStockTitle(known) ? 0.5 : 0);
}

export function shareBoards(boards: Boards, others: Boards): boolean {
  return likeness(boards, others) > 0.5;
}

/** Whether two packs with one id are versions of one pack, rather than the work of two people. */
export function areVersions(a: KnownPack, b: KnownPack): boolean {
  if (a.pack.author && b.pack.author && a.pack.author !== b.pack.author) return false;
  if (a.pack.id === b.pack.id && ID_ENDING.test(a.pack.id)) return true;
  if (a.pack.title === b.pack.title && !hasStockTitle(a)) return true;
  return shareBoards(boardsOf(a.pack), boardsOf(b.pack));
}

/** For the key of a mod's wins, attempts or finds. */
export function splitProgressKey(key: string): { kind: string; name: string; proof: string } | undefined {
  const [, kind, name, proof] = /^(wins|attempts|finds)\/mod\/([^/]+)\/(.+)$/.exec(key) ?? [];
  return kind ? { kind, name, proof } : undefined;
}

/** The boards that were won or attempted in mods, by the pack's name. */
export function playedBoards(records: Records): Map<string, Boards> {
  const played = new Map<string, Map<string, string[]>>();
  for (const [key, record] of records) {
    const place = splitProgressKey(key);
    if (!place) continue;
    const plays =
      place.kind === 'wins'
        ? FORMATS.wins.parse(record)?.best
        : [FORMATS[place.kind as 'attempts' | 'finds'].parse(record)];
    const boards = played.get(place.name) ?? new Map<string, string[]>();
    const found = (plays ?? []).flatMap((play) => play?.board ?? []);
    played.set(place.name, boards.set(place.proof, [...(boards.get(place.proof) ?? []), ...found]));
  }
  return played;
}

/** The packs among the records, by name. */
export function packsIn(records: Records): Map<string, KnownPack & { readonly source: string }> {
  return new Map(
    [...records].flatMap(([key, record]) => {
      const [kind, name] = splitKey(key);
      const installed = kind === 'packs' ? FORMATS.packs.parse(record) : null;
      return installed ? [[name, installed] as const] : [];
    }),
  );
}

/** The name for a pack that replaces none: the one under which its progress waits, or else an unused one. */
export function nameForNew(
  known: KnownPack,
  played: ReadonlyMap<string, Boards>,
  isTaken: (name: string) => boolean,
): string {
  const waiting = [...played].find(
    ([name, boards]) => !isTaken(name) && isNameFor(name, known.pack) && wasPlayedIn(boards, known),
  );
  return waiting?.[0] ?? freeName(known.pack.id, (name) => isTaken(name) || played.has(name));
}

/** The name of the installed pack that a new file clashes with. The likeliest to be its older version wins. */
export function rivalOf<File extends KnownPack & { readonly source: string }>(
  incoming: File,
  installed: ReadonlyMap<string, File>,
): string | undefined {
  const kin = [...installed].filter(([, { pack }]) => familyOf(pack) === familyOf(incoming.pack));
  const rival =
    kin.find(([, { source }]) => source === incoming.source) ??
    kin.find(([, other]) => areVersions(other, incoming)) ??
    kin.find(([, { pack }]) => pack.id === incoming.pack.id);
  return rival?.[0];
}
