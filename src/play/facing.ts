import type { CreateEvent, Entity, GameEvent, PieceType } from '../engine/index.ts';
import { nativeDirection } from '../pack/palette.ts';
import type { Palette, Side } from '../pack/types.ts';

/** Null is neutral. */
export type Facing = Side | null;

const FACINGS: readonly Facing[] = [null, 'left', 'right'];

/** The facing of every ID, and the way back to earlier ones. Destroyed IDs keep theirs, for undo. */
export class Facings {
  readonly #palette: Palette;
  readonly #current = new Map<number, Facing>();
  /** Each change as one number, made of the ID and what it faced before, so that a long game stays small. */
  readonly #journal: number[] = [];

  /** `arriving` is the way that the cursor went when it was last on this map. */
  constructor(entities: readonly Entity[], palette: Palette, arriving: Facing = null) {
    this.#palette = palette;
    for (const entity of entities) {
      const facing = (entity.properties.includes('SELECT') ? arriving : null) ?? this.#native(entity);
      if (facing !== null) this.#current.set(entity.id, facing);
    }
  }

  of(id: number): Facing {
    return this.#current.get(id) ?? null;
  }

  /** A point to rewind to. It grows whenever a facing changes. */
  get mark(): number {
    return this.#journal.length;
  }

  rewind(mark: number): void {
    for (const entry of this.#journal.splice(mark).reverse()) {
      this.#current.set(Math.floor(entry / FACINGS.length), FACINGS[entry % FACINGS.length]);
    }
  }

  applyTurn(events: readonly GameEvent[]): void {
    for (const [id, facing] of this.#outcome(events)) {
      const before = this.of(id);
      if (facing === before) continue;
      this.#journal.push(id * FACINGS.length + FACINGS.indexOf(before));
      this.#current.set(id, facing);
    }
  }

  /** The facing that the turn leaves to each ID that it touched. */
  #outcome(events: readonly GameEvent[]): Map<number, Facing> {
    const outcome = new Map<number, Facing>();
    const walked = new Set<number>();
    const neutralUntilTransformed = new Set<number>();
    const facingOf = (id: number): Facing => outcome.get(id) ?? this.of(id);

    // All results of one transformation start from what the source faced before it, whichever kept the ID.
    const inherited = ({ cause, source }: CreateEvent): Facing => {
      if (source === null) return null;
      const inherits = cause === 'more' || (cause === 'transform' && !neutralUntilTransformed.has(source));
      return inherits ? facingOf(source) : null;
    };

    const travel = (id: number, side: Side, own: boolean): void => {
      if (own) walked.add(id);
      if (own || !walked.has(id)) outcome.set(id, side);
    };

    for (const event of events) {
      if (event.kind === 'move' && event.to.x !== event.from.x) {
        travel(event.id, event.to.x > event.from.x ? 'right' : 'left', event.own);
      } else if (event.kind === 'destroy' && event.exit) {
        // A phantom is seen going over the edge.
        const { heading, own } = event.exit;
        if (heading === 'left' || heading === 'right') travel(event.id, heading, own);
      } else if (event.kind === 'create') {
        outcome.set(event.id, inherited(event) ?? this.#native(event));
      } else if (event.kind === 'transform' && facingOf(event.id) === null) {
        neutralUntilTransformed.add(event.id);
        outcome.set(event.id, this.#native(event));
      }
    }
    return outcome;
  }

  #native({ name, type }: { name: string; type: PieceType }): Facing {
    return type === 'object' ? nativeDirection(name, this.#palette) : null;
  }
}
