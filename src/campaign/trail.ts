import type { Surroundings } from '../engine/index.ts';
import type { Facing } from '../play/facing.ts';
import type { Progress } from './progress.ts';

/** How a board was entered by its icon. */
export interface Entrance {
  readonly from: string;
  readonly surroundings: Surroundings;
}

/** The way that the player has come through one pack. It lasts as long as the tab, and nothing rests on it. */
export class Trail {
  /** The board on show, or that was last. */
  shown: string | undefined;
  /** Progress as it was when the first board was shown. */
  since: Progress | undefined;
  /** For each map: progress as it was when it was last shown. */
  readonly seen = new Map<string, Progress>();
  /** For each map: the way that its cursor last faced. */
  readonly facings = new Map<string, Facing>();
  readonly entrances = new Map<string, Entrance>();

  /** Going in by an icon of a board that was itself the way here is a return, and leaves no entrance. */
  enter(id: string, entrance: Entrance): void {
    let at: string | undefined = entrance.from;
    while (at !== undefined && at !== id) at = this.entrances.get(at)?.from;
    if (at === undefined) this.entrances.set(id, entrance);
  }
}
