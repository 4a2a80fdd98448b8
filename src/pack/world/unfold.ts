import type { Cell, Gate, Icon, Path, Piece } from '../../engine/index.ts';
import { beside, cellKey, type Layout } from './layout.ts';

type State = Icon['state'] | Path['state'];

/** What the player has done, as far as one board needs to know. */
export interface Headway {
  isWon(id: string): boolean;
  /** Won or skipped. */
  isPassed(id: string): boolean;
  /** Passed, begun or changed. */
  isMet(id: string): boolean;
  /** For a forecast: whether it counts as passed as soon as its icon opens. */
  isForeseen(id: string): boolean;
  opens(gate: Gate): boolean;
}

export interface Unfolded {
  /** Of each icon and path. */
  readonly states: ReadonlyMap<Piece, State>;
  /** The cells that a cursor can walk to from its start. Undefined where there is no cursor. */
  readonly walked: ReadonlySet<number> | undefined;
}

class Unfolding {
  readonly states = new Map<Piece, State>();
  readonly #layout: Layout;
  readonly #headway: Headway;

  constructor(layout: Layout, headway: Headway) {
    this.#layout = layout;
    this.#headway = headway;
    for (const piece of [...layout.ways.values()].flat()) {
      const { icon, path } = piece;
      if (icon)
        this.states.set(piece, headway.isWon(icon.to) ? 'won' : headway.isMet(icon.to) ? 'open' : icon.state);
      else if (path) this.states.set(piece, path.state === 'hidden' ? 'hidden' : this.#shown(path));
    }
  }

  /** From each icon that is passed, shows the paths that lead on, and opens the icons beside it and at their ends. */
  spread(): void {
    const { icons, cursors } = this.#layout;
    const reached = new Set<number>();
    const isForeseen = (piece: Piece): boolean =>
      piece.icon !== undefined &&
      this.states.get(piece) === 'open' &&
      this.#headway.isForeseen(piece.icon.to);
    const queue: Cell[] = icons.filter(
      (piece) => this.#headway.isPassed(piece.icon!.to) || isForeseen(piece),
    );
    const reach = (cell: Cell): void => {
      if (reached.size === reached.add(cellKey(cell)).size) return;
      this.#reveal(cell);
      const ways = this.#waysAt(cell);
      if (ways.some(isForeseen) || (this.#isThrough(cell) && !ways.some(({ icon }) => icon)))
        queue.push(cell);
    };
    // Play starts on the cursor's icon or, where the author has opened none, with the paths around the cursor.
    const hasStart = icons.some(({ icon }) => icon!.state === 'open');
    for (const cursor of cursors) {
      const ways = this.#waysAt(cursor);
      if (ways.some(({ icon }) => icon) || (!hasStart && ways.length > 0)) reach(cursor);
      else if (!hasStart) queue.push(cursor);
    }
    for (const cell of queue) beside(cell).forEach(reach);
  }

  /** An address, or an edit to the pack, can leave an icon that the player has met with no open way to it. */
  joinStranded(): void {
    const walked = this.walk();
    const stranded = this.#layout.icons.filter(
      (piece) => this.#headway.isMet(piece.icon!.to) && !walked.has(cellKey(piece)),
    );
    if (stranded.length === 0) return;
    const cameFrom = this.#flood([...walked.values()], (cell) => this.#isThrough(cell));
    for (const icon of stranded) {
      let cell = cameFrom.get(cellKey(icon));
      for (; cell && !walked.has(cellKey(cell)); cell = cameFrom.get(cellKey(cell))) {
        this.#reveal(cell);
        walked.set(cellKey(cell), cell);
      }
    }
  }

  /** The cells that a cursor can walk to, by their keys. */
  walk(): Map<number, Cell> {
    const walked = new Map<number, Cell>(this.#layout.cursors.map((cursor) => [cellKey(cursor), cursor]));
    const isOpen = (piece: Piece): boolean => ['open', 'won', undefined].includes(this.states.get(piece));
    for (const cell of walked.values()) {
      for (const next of beside(cell)) if (this.#waysAt(next).some(isOpen)) walked.set(cellKey(next), next);
    }
    return walked;
  }

  /** For each cell that is reached, the one before it. */
  #flood(starts: Cell[], mayEnter: (cell: Cell) => boolean): Map<number, Cell | undefined> {
    const cameFrom = new Map<number, Cell | undefined>(starts.map((cell) => [cellKey(cell), undefined]));
    for (const cell of starts) {
      for (const next of beside(cell)) {
        if (cameFrom.has(cellKey(next)) || !mayEnter(next)) continue;
        cameFrom.set(cellKey(next), cell);
        starts.push(next);
      }
    }
    return cameFrom;
  }

  #waysAt(cell: Cell): readonly Piece[] {
    return this.#layout.ways.get(cellKey(cell)) ?? [];
  }

  /** Whether it has a way, and no gate that stays shut. */
  #isThrough(cell: Cell): boolean {
    const ways = this.#waysAt(cell);
    return ways.length > 0 && ways.every(({ path }) => !path || this.#shown(path) === 'open');
  }

  #shown({ gate }: Path): State {
    return gate && !this.#headway.opens(gate) ? 'shut' : 'open';
  }

  #reveal(cell: Cell): void {
    for (const piece of this.#waysAt(cell)) {
      if (piece.path) this.states.set(piece, this.#shown(piece.path));
      else if (piece.icon && this.states.get(piece) !== 'won') this.states.set(piece, 'open');
    }
  }
}

/** Works out what is shown and what is open on one board. */
export function unfold(layout: Layout, headway: Headway): Unfolded {
  const unfolding = new Unfolding(layout, headway);
  unfolding.spread();
  unfolding.joinStranded();
  return {
    states: unfolding.states,
    walked: layout.cursors.length > 0 ? new Set(unfolding.walk().keys()) : undefined,
  };
}
