import type { Pack } from '../pack/types.ts';
import { World } from '../pack/world/world.ts';
import type { PlayedPack } from './outline.ts';
import type { Progress } from './progress.ts';
import type { Trail } from './trail.ts';

/** Where to go from a map: in by one of its icons, or out to its parent. */
export interface Lead {
  readonly id: string;
  readonly isOut: boolean;
}

/** Where the player is in a pack's world, and where there is still something to do. */
export class Itinerary {
  readonly world: World;
  readonly #pack: Pack;
  readonly #played: PlayedPack;
  readonly #progress: Progress;
  readonly #trail: Trail;
  #open: ReadonlySet<string> | undefined;

  constructor(pack: Pack, played: PlayedPack, progress: Progress, trail: Trail) {
    this.world = new World(pack, progress.outcomes(played));
    this.#pack = pack;
    this.#played = played;
    this.#progress = progress;
    this.#trail = trail;
  }

  /** What the list leads to: all that the player could walk to, or has met. */
  get open(): ReadonlySet<string> {
    return (this.#open ??= this.world.openIds({ onFoot: true }));
  }

  /** Where leaving a board leads. */
  parentOf(id: string): string | undefined {
    return this.#lineOf(id).at(1);
  }

  /** The map that the pack's own address shows: the one that the player was last on. */
  currentMap(): string {
    const lines = [this.#trail.shown ?? [], this.#progress.recent(this.#played)].flat();
    for (const id of lines) {
      const map = this.#lineOf(id).find((each) => this.world.map(each));
      if (map !== undefined) return map;
    }
    return this.#pack.maps![0].id;
  }

  /**
   * The icon for a map's cursor to start on: the one that was just left or, if it can be walked to, the one that was
   * played last. So leaving a map and coming back always frees a stranded cursor.
   */
  arrivalOn(map: string): string | undefined {
    const { shown } = this.#trail;
    const isAbove = shown !== undefined && this.#lineOf(map).includes(shown);
    if (shown !== undefined && !isAbove && this.world.openOn(map).includes(shown)) return shown;
    const ways = this.#waysDown(map);
    return this.#progress
      .recent(this.#played)
      .flatMap((id) => ways.get(id) ?? [])
      .find((icon) => this.world.canWalkTo(map, icon));
  }

  /** On a map whose hints show it to be a puzzle: what is open and unsolved, but takes a trick to reach. */
  outOfReach(map: string): string[] {
    const { world } = this;
    if (!world.map(map)?.hints.length) return [];
    const inReach = world.openOn(map, { onFoot: true });
    const islands = world.islandsOn(map);
    return world.openOn(map).filter((id) => islands.includes(id) && !inReach.includes(id));
  }

  /** The way to the next open proof or puzzle: one on this map before one elsewhere, and a skipped one or a trick last. */
  leadFrom(map: string, justLeft?: string): Lead | undefined {
    const puzzles = (this.#pack.maps ?? []).flatMap(({ id, solution }) => {
      if (this.outOfReach(id).length > 0) return { id, isSkipped: true };
      if (!solution || this.world.isWon(id)) return [];
      return { id, isSkipped: this.#progress.standing(this.#played, id).attempts !== undefined };
    });
    // Leaving would lose the moves made on it.
    const isUnsolved = puzzles.some(({ id }) => id === map);
    const parent = isUnsolved ? undefined : this.parentOf(map);
    const ways = this.#waysDown(map);
    const leads = [...this.#progress.toSolve(this.#played), ...puzzles].flatMap(({ id, isSkipped }) => {
      const icon = ways.get(id);
      if (icon === undefined && (parent === undefined || !this.open.has(id))) return [];
      const rank = (isSkipped ? 4 : 0) + (icon === undefined ? 2 : Number(icon === justLeft));
      return { id: icon ?? parent!, isOut: icon === undefined, rank };
    });
    const [best] = leads.sort((a, b) => a.rank - b.rank);
    return best && { id: best.id, isOut: best.isOut };
  }

  /** A board, its parent, and so on. */
  #lineOf(id: string): string[] {
    const cameFrom = (each: string): string | undefined => {
      const from = this.#trail.entrances.get(each)?.from;
      return each !== this.#pack.maps?.[0].id && from !== undefined && this.world.board(from)
        ? from
        : undefined;
    };
    return [id, ...this.world.boardsAbove(id, cameFrom)];
  }

  /** For all that can be walked to from a map without going up: the icon on it that leads there soonest. */
  #waysDown(map: string): Map<string, string> {
    const above = new Set(this.#lineOf(map));
    const ways = new Map<string, string>();
    const queue = [map];
    for (const id of queue) {
      for (const to of this.world.openOn(id, { onFoot: true })) {
        if (above.has(to) || ways.has(to)) continue;
        ways.set(to, ways.get(id) ?? to);
        queue.push(to);
      }
    }
    return ways;
  }
}
