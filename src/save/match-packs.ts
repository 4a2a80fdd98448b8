import type { Records } from './backup.ts';
import type { PackFile } from './installed-pack.ts';
import { familyOf, freeName, idOfName, isNameFor } from './pack-names.ts';
import {
  areVersions,
  hasStockTitle,
  type KnownPack,
  nameForNew,
  packsIn,
  playedBoards,
  shareBoards,
  wasPlayedIn,
} from './same-pack.ts';

interface Sides {
  readonly ours: Records;
  readonly theirs: Records;
  /** Their packs that have been checked, by name. */
  readonly checked: ReadonlyMap<string, PackFile>;
  /** The pack of an exported page, which is in no record. */
  readonly builtIn?: KnownPack;
}

/** What each pack name of a backup becomes here, so that two packs with one id never share progress. */
export function matchPacks({ ours, theirs, checked, builtIn }: Sides): Map<string, string> {
  const installed = packsIn(ours);
  const [ourPlay, theirPlay] = [playedBoards(ours), playedBoards(theirs)];
  const names = new Map<string, string>();
  const isGiven = (name: string): boolean => [...names.values()].includes(name);
  const isUsed = (name: string): boolean =>
    installed.has(name) || isGiven(name) || checked.has(name) || theirPlay.has(name);

  // The closest matches go first, so that two versions which were kept side by side stay so.
  for (const isExact of [true, false]) {
    for (const needsSameName of [true, false]) {
      for (const [name, their] of checked) {
        const match = [...installed].find(
          ([ourName, our]) =>
            !isGiven(ourName) &&
            (needsSameName ? ourName === name : familyOf(our.pack) === familyOf(their.pack)) &&
            (isExact ? our.source === their.source : areVersions(our, their)),
        );
        if (match && !names.has(name)) names.set(name, match[0]);
      }
    }
  }

  for (const [name, their] of checked) {
    if (names.has(name)) continue;
    const left = ourPlay.get(name);
    const isOwnPlay =
      !left || wasPlayedIn(left, their) || shareBoards(left, theirPlay.get(name) ?? new Map());
    const keepsName = !installed.has(name) && !isGiven(name) && isOwnPlay;
    names.set(name, keepsName ? name : nameForNew(their, ourPlay, isUsed));
  }

  // Progress that comes without its pack: that of an exported page, a served file or a removed pack.
  const owners = new Map<string, KnownPack>(installed);
  if (builtIn) owners.set(builtIn.pack.id, builtIn);
  for (const [name, given] of names) if (!owners.has(given)) owners.set(given, checked.get(name)!);
  const unchecked = packsIn(theirs);
  for (const [name, boards] of theirPlay) {
    const owner = owners.get(name);
    if (names.has(name) || !owner) continue;
    const fits = (other: string): boolean => {
      const known = owners.get(other);
      return (known && wasPlayedIn(boards, known)) || shareBoards(boards, ourPlay.get(other) ?? new Map());
    };
    const title = unchecked.get(name)?.pack.title ?? owner.pack.title;
    const isDoubtful = hasStockTitle(owner) || name === 'my-pack' || title !== owner.pack.title;
    if (fits(name) || !isDoubtful) continue;
    const fitting = [...owners.keys(), ...ourPlay.keys()].find(
      (other) => isNameFor(other, owner.pack) && fits(other),
    );
    names.set(name, fitting ?? freeName(idOfName(name), (other) => isUsed(other) || ourPlay.has(other)));
  }
  return names;
}
