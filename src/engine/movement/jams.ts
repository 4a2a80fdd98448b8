import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { bookings } from './bookings.ts';
import { failuresLast } from './failures.ts';

/**
 * The things known not to give way to a push, until the sweep ends or something comes or goes. Without this,
 * each mover in a jammed row would follow the push to its end.
 */
export class Jams {
  /** All are by cell and heading. */
  private readonly things: (Thing | null)[] = [];
  private readonly blockers: (Thing | null)[] = [];
  private readonly notedIn: number[] = [];
  private era = 0;
  private epoch = 0;
  private births = 0;
  private population = 0;
  private turnings = 0;

  isCurrent(board: Board): boolean {
    return (
      this.epoch === bookings.epoch &&
      this.births === board.nextAge &&
      this.population === board.grid.thingCount &&
      (this.turnings === board.turnings || failuresLast(board))
    );
  }

  /** What stands firm at the end of this thing's push: null for the edge, and undefined if it is not known. */
  blockerOf(thing: Thing, heading: number): Thing | null | undefined {
    const at = thing.cell * 4 + heading;
    return this.notedIn[at] === this.era && this.things[at] === thing ? this.blockers[at] : undefined;
  }

  note(board: Board, thing: Thing, heading: number, blocker: Thing | null): void {
    if (!this.isCurrent(board)) {
      this.era++;
      this.epoch = bookings.epoch;
      this.births = board.nextAge;
      this.population = board.grid.thingCount;
      this.turnings = board.turnings;
      while (this.notedIn.length < board.geometry.size * 4) {
        this.notedIn.push(0);
        this.things.push(null);
        this.blockers.push(null);
      }
    }
    const at = thing.cell * 4 + heading;
    this.notedIn[at] = this.era;
    this.things[at] = thing;
    this.blockers[at] = blocker;
  }
}
