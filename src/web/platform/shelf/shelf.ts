import {
  outlineOf,
  type PackOutline,
  type PlayedPack,
  type ProofOutline,
} from '../../../campaign/outline.ts';
import { BUILT_IN_PALETTE } from '../../../pack/palette.ts';
import type { Pack, Proof } from '../../../pack/types.ts';
import { type FoldedPack, unfoldPack } from '../../../save/folded-pack.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import { atHand, derived, type OnDemand, onDemand } from '../on-demand.ts';

/** A proof, with a pack that holds it alone, as a link's does. */
export interface LoadedProof {
  readonly pack: Pack;
  readonly proof: Proof;
}

/** A pack that can be played. Its outline is always here, and its boards are asked for. */
export interface ShelvedPack extends PlayedPack {
  /** Its name in addresses: the pack's id, unless another pack has that. */
  readonly slug: string;
  /** For a pack that the player added. */
  readonly packFile?: PackFile;
  readonly whole: OnDemand<Pack>;
  /** By the id of one of the outline's proofs. It is as its author wrote it. */
  proof(id: string): OnDemand<LoadedProof>;
  /** A bundled pack's first proof, to picture before the pack has come. */
  readonly cover?: LoadedProof;
}

/** Ids, and then their boards' fingerprints, each with spaces between. Like lies beside like, which compresses best. */
export type OutlineColumns = readonly [ids: string, boards: string];

/** Enough of a bundled pack to list it, count its wins and picture its first proof. */
export interface Opening {
  /** The pack with its first proof alone, and what that needs besides the built-in palette. */
  readonly cover: FoldedPack;
  /** Whether that can be played at once too, which only the game's very first can. */
  readonly isPlayable: boolean;
  readonly hasEnding: boolean;
  readonly proofs: OutlineColumns;
  readonly maps?: OutlineColumns;
}

/** A pack that has no address yet. */
export type PackSource = Pick<ShelvedPack, 'outline' | 'whole' | 'proof' | 'cover'>;

function packSource(outline: PackOutline, whole: OnDemand<Pack>, first?: LoadedProof): PackSource {
  // The same id gives the same objects, so a proof in play is not disturbed when the rest of its pack comes.
  const proofs = new Map(first && [[first.proof.id, atHand(first)]]);
  const proof = (id: string): OnDemand<LoadedProof> => {
    if (!proofs.has(id)) {
      proofs.set(
        id,
        derived(whole, (pack) =>
          alone(
            pack,
            pack.proofs.find((each) => each.id === id)!,
          ),
        ),
      );
    }
    return proofs.get(id)!;
  };
  return { outline, whole, proof };
}

export function alone(pack: Omit<Pack, 'proofs' | 'maps'>, proof: Proof): LoadedProof {
  return { pack: { ...pack, proofs: [proof], maps: undefined }, proof };
}

function outlinesIn([ids, boards]: OutlineColumns): ProofOutline[] {
  const fingerprints = boards.split(' ');
  return ids.split(' ').map((id, index) => ({ id, board: fingerprints[index] }));
}

export function bundledSource(opening: Opening, whole: OnDemand<Pack>): PackSource {
  const { isPlayable, hasEnding, proofs, maps } = opening;
  const pack = unfoldPack(opening.cover);
  const outline = {
    ...outlineOf(pack),
    hasEnding,
    proofs: outlinesIn(proofs),
    maps: maps && outlinesIn(maps),
  };
  const cover = alone({ ...pack, palette: { ...BUILT_IN_PALETTE, ...pack.palette } }, pack.proofs[0]);
  return { ...packSource(outline, whole, isPlayable ? cover : undefined), cover };
}

/** Like any part that loads on demand, it brings the rarer words, which a stored pack may use. */
const wholeEngine = onDemand(async () => true);

/** A mod is here whole. It is a mod even if it has a bundled pack's id. */
export function shelveMod(pack: Pack, name = pack.id, slug = pack.id, whole = atHand(pack)): ShelvedPack {
  return { ...packSource(outlineOf(pack), whole), origin: 'mod', name, slug };
}

/** The packs that the player added, by name, in the order of their titles. */
export function byTitle<File extends PackFile>(added: ReadonlyMap<string, File>): Map<string, File> {
  return new Map(
    [...added].sort(
      ([aName, a], [bName, b]) => a.pack.title.localeCompare(b.pack.title) || aName.localeCompare(bName),
    ),
  );
}

/** Every pack in the game: those named to `miau play`, the game's own, then those that were added. */
export function arrangeShelf(
  live: readonly Pack[],
  bundled: readonly PackSource[],
  added: ReadonlyMap<string, PackFile>,
): ShelvedPack[] {
  const liveIds = live.map(({ id }) => id);
  const takenIds = [...liveIds, ...bundled.map(({ outline }) => outline.id)];
  // No id has a dot, so the longer slug is always free.
  const slugOf = (id: string, suffix: string, taken: readonly string[]): string =>
    taken.includes(id) ? `${id}.${suffix}` : id;
  const hasTwin = (name: string, id: string): boolean =>
    [...added].some(([other, { pack }]) => other !== name && pack.id === id);
  return [
    ...live.map((pack) => shelveMod(pack)),
    ...bundled.map((source): ShelvedPack => {
      const { id } = source.outline;
      return { ...source, origin: 'bundled', name: id, slug: slugOf(id, 'bundled', liveIds) };
    }),
    ...[...byTitle(added)].map(([name, packFile]) => {
      const { id } = packFile.pack;
      const slug = name !== id && hasTwin(name, id) ? name : slugOf(id, 'added', takenIds);
      const whole = derived(wholeEngine, () => packFile.pack);
      return { ...shelveMod(packFile.pack, name, slug, whole), packFile };
    }),
  ];
}
