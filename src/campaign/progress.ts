import type { Kind } from '../engine/index.ts';
import type { Outcomes } from '../pack/world/outcomes.ts';
import { everyBoard } from '../pack/world/ways.ts';
import { type Attempts, attemptFormat, isSkipped } from '../save/attempt.ts';
import { type Finds, findsFormat } from '../save/finds.ts';
import { familyOf, idsInName } from '../save/pack-names.ts';
import { type Win, winFor, type Wins, winsFormat } from '../save/win.ts';
import { boardOf, type PlayedPack, proofAfter, type ProofOutline } from './outline.ts';

/** How the player stands with one proof or map. */
export interface Standing {
  readonly id: string;
  /** The shortest on the board as it is now or, failing that, on the last board that was won. */
  readonly win: Win | undefined;
  /** It was won, but only on a board that has since changed. */
  readonly isChanged: boolean;
  readonly attempts: Attempts | undefined;
  readonly finds: Finds | undefined;
  /** It was solved, begun or skipped. */
  readonly isMet: boolean;
}

/** Where a win leads: the next proof, or the map if there is one, or after the ending whatever is left to solve. */
export type WayOn<Played> =
  | { readonly kind: 'next-proof'; readonly id: string }
  | { readonly kind: 'map' }
  | { readonly kind: 'rest-of-pack' }
  | { readonly kind: 'next-pack'; readonly played: Played }
  | { readonly kind: 'all-solved' };

/** Where a proof's wins, attempts and finds are written. */
export function placeOf({ origin, name }: PlayedPack, id: string): string {
  return `${origin}/${name}/${id}`;
}

/** What the stored wins, attempts and finds mean for the packs that can be played. A proof is named by its id. */
export class Progress<Played extends PlayedPack = PlayedPack> {
  readonly #packs: readonly Played[];
  readonly #wins: ReadonlyMap<string, Wins>;
  readonly #attempts: ReadonlyMap<string, Attempts>;
  readonly #finds: ReadonlyMap<string, Finds>;
  /** Each `ORIGIN/NAME` that has progress, by the id and the family in it. */
  readonly #prefixes = new Map<string, Set<string>>();

  constructor(
    packs: readonly Played[],
    wins: ReadonlyMap<string, Wins>,
    attempts: ReadonlyMap<string, Attempts>,
    finds: ReadonlyMap<string, Finds> = new Map(),
  ) {
    this.#finds = finds;
    this.#packs = packs;
    this.#wins = wins;
    this.#attempts = attempts;
    for (const place of [...wins.keys(), ...attempts.keys(), ...finds.keys()]) {
      const [origin, name = ''] = place.split('/');
      for (const id of idsInName(name)) {
        this.#prefixes.set(id, (this.#prefixes.get(id) ?? new Set<string>()).add(`${origin}/${name}`));
      }
    }
  }

  standing(played: PlayedPack, id: string): Standing {
    return this.#standing(played, boardOf(played, id));
  }

  /** In the pack's order. */
  standings(played: PlayedPack): Standing[] {
    return played.outline.proofs.map((proof) => this.#standing(played, proof));
  }

  /** All that a `World` needs. */
  outcomes(played: PlayedPack): Outcomes {
    const all = everyBoard(played.outline).map((board) => this.#standing(played, board));
    const ids = (test: (standing: Standing) => unknown): Set<string> =>
      new Set(all.filter(test).map(({ id }) => id));
    return {
      won: ids(({ win }) => win),
      skipped: ids(({ attempts }) => attempts && (attempts.skipped ?? isSkipped(attempts))),
      begun: ids(({ attempts, finds }) => attempts ?? finds),
      bonuses: ids(({ finds }) => finds?.bonus),
      became: new Map(
        all.flatMap(({ id, finds }): [string, readonly Kind[]][] =>
          finds?.became?.things ? [[id, finds.became.things]] : [],
        ),
      ),
    };
  }

  /** The proofs that were played, the latest first. */
  recent(played: PlayedPack): string[] {
    // Of wins that have no time, the last in the pack counts as the latest.
    return played.outline.proofs
      .toReversed()
      .map((proof) => ({
        id: proof.id,
        time: Math.max(this.#lastPlayed(played, proof), this.#findsOf(played, proof)?.became?.time ?? -1),
      }))
      .filter(({ time }) => time >= 0)
      .sort((a, b) => b.time - a.time)
      .map(({ id }) => id);
  }

  /** Whether Continue leads to the pack's map rather than to this proof. The game's own packs begin with a proof. */
  resumesOnMap(played: PlayedPack, id: string): boolean {
    if (!played.outline.maps) return false;
    const [latest] = this.recent(played);
    if (latest === undefined) return played.origin === 'mod';
    const { attempts, finds } = this.standing(played, id);
    return latest !== id || !attempts || isSkipped(attempts) || (finds?.became?.time ?? 0) >= attempts.time;
  }

  solvedIn(played: PlayedPack): number {
    return played.outline.proofs.filter((proof) => this.#winsOf(played, proof)).length;
  }

  solvedInAll(): number {
    return this.#packs.reduce((sum, played) => sum + this.solvedIn(played), 0);
  }

  /** Every place whose attempts count for the proof. */
  attemptPlaces(played: PlayedPack, id: string): string[] {
    return this.#attemptPlaces(played, boardOf(played, id));
  }

  /** The proof in progress or, after a win or a skip, the next one. Skipped proofs come last. */
  nextToSolve(played: PlayedPack): string | undefined {
    return this.#toSolve(played)[0]?.id;
  }

  /** All the unsolved proofs, in the order in which they would be next. */
  toSolve(played: PlayedPack): { id: string; isSkipped: boolean }[] {
    return this.#toSolve(played).map((proof) => ({
      id: proof.id,
      isSkipped: this.#isSkipped(played, proof),
    }));
  }

  /**
   * Where Continue leads: on in the pack that was played last. An unplayed pack that `isWanted` comes first.
   * It is undefined once everything is solved.
   */
  whereToContinue(
    isWanted: (played: Played) => boolean,
  ): { played: Played; id: string; isBegun: boolean } | undefined {
    const choices = this.#packs
      .flatMap((played) => {
        const [proof, time] = [this.#toSolve(played).at(0), this.#latest(played)];
        return proof ? { played, proof, time } : [];
      })
      .sort((a, b) => b.time - a.time);
    const choice =
      choices.find(({ played, time }) => time < 0 && isWanted(played)) ??
      choices.find(({ played, proof }) => !this.#isSkipped(played, proof)) ??
      choices[0];
    return choice && { played: choice.played, id: choice.proof.id, isBegun: choice.time >= 0 };
  }

  /** `endsPack` says that the win was the pack's ending, which that of its last proof always is. */
  wayOn(played: PlayedPack, id: string, endsPack: boolean): WayOn<Played> {
    const { maps, hasEnding, proofs } = played.outline;
    // On maps the last proof need not be the end, unless the author has written one.
    if (maps && !endsPack && !(hasEnding && id === proofs.at(-1)?.id)) return { kind: 'map' };
    const next = maps ? undefined : proofAfter(played, id);
    if (next !== undefined && !endsPack) return { kind: 'next-proof', id: next };
    const isUnfinished = (each: PlayedPack): boolean => this.solvedIn(each) < each.outline.proofs.length;
    if (isUnfinished(played)) return { kind: 'rest-of-pack' };
    const unfinished = this.#packs.find(isUnfinished);
    return unfinished ? { kind: 'next-pack', played: unfinished } : { kind: 'all-solved' };
  }

  #standing(played: PlayedPack, proof: ProofOutline): Standing {
    const wins = this.#winsOf(played, proof);
    const win = wins && winFor(wins, proof.board);
    const attempts = this.#attemptsOf(played, proof);
    const isChanged = win !== undefined && win.board !== proof.board;
    const finds = this.#findsOf(played, proof);
    return { id: proof.id, win, isChanged, attempts, finds, isMet: (win ?? attempts) !== undefined };
  }

  #findsOf(played: PlayedPack, proof: ProofOutline): Finds | undefined {
    const found = this.#placesOf(played, proof).flatMap((place): Finds | [] => {
      const finds = this.#finds.get(place);
      return finds && this.#counts(place, finds.board, played, proof) ? finds : [];
    });
    return found.length > 0 ? found.reduce((a, b) => findsFormat.join(a, b)) : undefined;
  }

  #toSolve(played: PlayedPack): ProofOutline[] {
    const { proofs } = played.outline;
    const times = proofs.map((proof) => this.#lastPlayed(played, proof));
    const latest = this.#latest(played);
    const start = latest < 0 ? 0 : times.lastIndexOf(latest);
    const unsolved = [...proofs.slice(start), ...proofs.slice(0, start)].filter(
      (proof) => !this.#winsOf(played, proof),
    );
    // The one skipped longest ago, so that Continue does not lead straight back to the last.
    const skipped = unsolved
      .filter((proof) => this.#isSkipped(played, proof))
      .sort((a, b) => this.#lastPlayed(played, a) - this.#lastPlayed(played, b));
    return [...unsolved.filter((proof) => !this.#isSkipped(played, proof)), ...skipped];
  }

  #attemptsOf(played: PlayedPack, proof: ProofOutline): Attempts | undefined {
    const found = this.#attemptPlaces(played, proof).map((place) => this.#attempts.get(place)!);
    return found.length > 0 ? found.reduce((a, b) => attemptFormat.join(a, b)) : undefined;
  }

  #attemptPlaces(played: PlayedPack, proof: ProofOutline): string[] {
    return this.#placesOf(played, proof).filter((place) => {
      const attempts = this.#attempts.get(place);
      return attempts && this.#counts(place, attempts.board, played, proof);
    });
  }

  #isSkipped(played: PlayedPack, proof: ProofOutline): boolean {
    const attempts = this.#attemptsOf(played, proof);
    return attempts !== undefined && isSkipped(attempts);
  }

  /** It is -1 for a proof that was never played, and 0 for a win that has no time. */
  #lastPlayed(played: PlayedPack, proof: ProofOutline): number {
    const wins = this.#winsOf(played, proof);
    if (wins) return wins.time ?? 0;
    const attempts = this.#attemptsOf(played, proof);
    return attempts ? Math.max(attempts.time, attempts.skipped ?? 0) : -1;
  }

  #latest(played: PlayedPack): number {
    return played.outline.proofs.reduce(
      (latest, proof) => Math.max(latest, this.#lastPlayed(played, proof)),
      -1,
    );
  }

  #winsOf(played: PlayedPack, proof: ProofOutline): Wins | undefined {
    const found = this.#placesOf(played, proof).flatMap((place): Wins | [] => {
      const wins = this.#wins.get(place);
      const best = wins?.best.filter(({ board }) => this.#counts(place, board, played, proof));
      return wins && best?.length ? { ...wins, best } : [];
    });
    return found.length > 0 ? found.reduce((a, b) => winsFormat.join(a, b)) : undefined;
  }

  #placesOf({ outline }: PlayedPack, proof: ProofOutline): string[] {
    return [...(this.#prefixes.get(familyOf(outline)) ?? [])].map((prefix) => `${prefix}/${proof.id}`);
  }

  /**
   * An exported page writes under `mod/ID` whatever the game calls its pack, and a Keke set's id changes with
   * its boards. So play counts for the pack that it is stored under, unless no such pack has its board and a
   * pack with the same id or family has.
   */
  #counts(place: string, board: string, played: PlayedPack, proof: ProofOutline): boolean {
    const isOwn = place === placeOf(played, proof.id);
    const isThisBoard = board === proof.board;
    if (isOwn === isThisBoard) return isOwn;
    const hasBoard = ({ outline }: PlayedPack): boolean =>
      everyBoard(outline).some((other) => other.id === proof.id && other.board === board);
    if (isOwn) return !this.#packs.some((other) => other.outline.id === played.outline.id && hasBoard(other));
    return !this.#packs.some((other) => placeOf(other, proof.id) === place && hasBoard(other));
  }
}
