import type { Pack, Proof } from '../pack/types.ts';
import { type Attempts, attemptFormat, isSkipped } from './attempt.ts';
import { boardFingerprint } from './fingerprint.ts';
import { familyOf, idsInName } from './pack-names.ts';
import { type Win, winFor, type Wins, winsFormat } from './win.ts';

export interface PlayedPack {
  readonly pack: Pack;
  /** How many proofs it has. A bundled pack holds only its first ones until the rest have been fetched. */
  readonly size: number;
  /** Part of the progress key, so that a mod never shares a bundled pack's wins. */
  readonly origin: 'bundled' | 'mod';
  /** Its name in progress keys: see `pack-names.ts`. */
  readonly name: string;
}

/** Where a proof's wins and attempts are written. */
export function placeOf({ origin, name }: PlayedPack, proof: Proof): string {
  return `${origin}/${name}/${proof.id}`;
}

/** What the stored wins and attempts mean for the packs that can be played. */
export class Progress {
  readonly #packs: readonly PlayedPack[];
  readonly #wins: ReadonlyMap<string, Wins>;
  readonly #attempts: ReadonlyMap<string, Attempts>;
  /** Each `ORIGIN/NAME` that has progress, by the id and the family in it. */
  readonly #prefixes = new Map<string, Set<string>>();

  constructor(
    packs: readonly PlayedPack[],
    wins: ReadonlyMap<string, Wins>,
    attempts: ReadonlyMap<string, Attempts>,
  ) {
    this.#packs = packs;
    this.#wins = wins;
    this.#attempts = attempts;
    for (const place of [...wins.keys(), ...attempts.keys()]) {
      const [origin, name = ''] = place.split('/');
      for (const id of idsInName(name)) {
        this.#prefixes.set(id, (this.#prefixes.get(id) ?? new Set<string>()).add(`${origin}/${name}`));
      }
    }
  }

  /** It needs none of the pack's proofs, so it can tell whether they are worth fetching. */
  mayHaveAny({ pack }: PlayedPack): boolean {
    return this.#prefixes.has(pack.id);
  }

  bestWin(played: PlayedPack, proof: Proof): Win | undefined {
    const wins = this.#winsOf(played, proof);
    return wins && winFor(wins, proof);
  }

  attemptsOf(played: PlayedPack, proof: Proof): Attempts | undefined {
    const found = this.attemptPlaces(played, proof).map((place) => this.#attempts.get(place)!);
    return found.length > 0 ? found.reduce((a, b) => attemptFormat.join(a, b)) : undefined;
  }

  attemptPlaces(played: PlayedPack, proof: Proof): string[] {
    return this.#placesOf(played, proof).filter((place) => {
      const attempts = this.#attempts.get(place);
      return attempts && this.#counts(place, attempts.board, played, proof);
    });
  }

  /** The proof in progress or, after a win or a skip, the next one. Skipped proofs come last. */
  nextToSolve(played: PlayedPack): Proof | undefined {
    const { proofs } = played.pack;
    const times = proofs.map((proof) => this.#lastPlayed(played, proof));
    const latest = this.#latest(played);
    const start = latest < 0 ? 0 : times.lastIndexOf(latest);
    const unsolved = [...proofs.slice(start), ...proofs.slice(0, start)].filter(
      (proof) => !this.bestWin(played, proof),
    );
    // The one skipped longest ago, so that Continue does not lead straight back to the last.
    const longestLeft = unsolved.toSorted(
      (a, b) => this.#lastPlayed(played, a) - this.#lastPlayed(played, b),
    );
    return unsolved.find((proof) => !this.#isSkipped(played, proof)) ?? longestLeft[0];
  }

  /** Where Continue leads: on in the pack that was played last. An unplayed pack among `wanted` comes first. */
  whereToContinue<Played extends PlayedPack>(
    packs: readonly Played[],
    isWanted: (played: Played) => boolean,
  ): { played: Played; proof: Proof; isBegun: boolean } | undefined {
    const choices = packs
      .flatMap((played) => {
        const [proof, time] = [this.nextToSolve(played), this.#latest(played)];
        return proof ? { played, proof, time } : [];
      })
      .sort((a, b) => b.time - a.time);
    const choice =
      choices.find(({ played, time }) => time < 0 && isWanted(played)) ??
      choices.find(({ played, proof }) => !this.#isSkipped(played, proof)) ??
      choices[0];
    return choice && { played: choice.played, proof: choice.proof, isBegun: choice.time >= 0 };
  }

  #isSkipped(played: PlayedPack, proof: Proof): boolean {
    const attempts = this.attemptsOf(played, proof);
    return attempts !== undefined && isSkipped(attempts);
  }

  /** It is -1 for a proof that was never played, and 0 for a win that has no time. */
  #lastPlayed(played: PlayedPack, proof: Proof): number {
    const wins = this.#winsOf(played, proof);
    if (wins) return wins.time ?? 0;
    const attempts = this.attemptsOf(played, proof);
    return attempts ? Math.max(attempts.time, attempts.skipped ?? 0) : -1;
  }

  #latest(played: PlayedPack): number {
    return played.pack.proofs.reduce(
      (latest, proof) => Math.max(latest, this.#lastPlayed(played, proof)),
      -1,
    );
  }

  #winsOf(played: PlayedPack, proof: Proof): Wins | undefined {
    const found = this.#placesOf(played, proof).flatMap((place): Wins | [] => {
      const wins = this.#wins.get(place);
      const best = wins?.best.filter(({ board }) => this.#counts(place, board, played, proof));
      return wins && best?.length ? { ...wins, best } : [];
    });
    return found.length > 0 ? found.reduce((a, b) => winsFormat.join(a, b)) : undefined;
  }

  #placesOf({ pack }: PlayedPack, proof: Proof): string[] {
    return [...(this.#prefixes.get(familyOf(pack)) ?? [])].map((prefix) => `${prefix}/${proof.id}`);
  }

  /**
   * An exported page writes under `mod/ID` whatever the game calls its pack, and a Keke set's id changes with
   * its boards. So play counts for the pack that it is stored under, unless no such pack has its board and a
   * pack with the same id or family has.
   */
  #counts(place: string, board: string, played: PlayedPack, proof: Proof): boolean {
    const isOwn = place === placeOf(played, proof);
    const isThisBoard = board === boardFingerprint(proof);
    if (isOwn === isThisBoard) return isOwn;
    const hasBoard = ({ pack }: PlayedPack): boolean =>
      pack.proofs.some((other) => other.id === proof.id && boardFingerprint(other) === board);
    if (isOwn) return !this.#packs.some((other) => other.pack.id === played.pack.id && hasBoard(other));
    const owners = this.#packs.filter((other) => placeOf(other, proof) === place);
    return !owners.some((owner) => owner.pack.proofs.length < owner.size || hasBoard(owner));
  }
}
