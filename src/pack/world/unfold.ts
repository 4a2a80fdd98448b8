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
  /** Met, and by no other board's icon. */
  wasWalkedTo(id: string): boolean;
  opens(gate: Gate): boolean;
  /** Told of each icon that is open, perhaps more than once. */
  onOpen?(id: string): void;
}

export interface Unfolded {
  /** Of each icon and path. */
  readonly states: ReadonlyMap<Piece, State>;
  /** The cells that a cursor can walk to from its start. Undefined where there is no cursor. */
  readonly walked: ReadonlySet<number> | undefined;
  /** The same, and those that it can walk to from an icon that the player has met. */
  readonly inReach: ReadonlySet<number> | undefined;
}

/** For each cell that is reached, the one before it. */
function flood(starts: Cell[], mayEnter: (cell: Cell) => boolean): Map<number, Cell | undefined> {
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

/** The cells that ways join to a cursor's start, whether or not they are open. */
export function joinedCells({ cursors, ways }: Layout): ReadonlySet<number> {
  return new Set(flood([...cursors], (cell) => ways.has(cellKey(cell))).keys());
}

/** From each icon that is passed, it shows the paths that lead on, and opens the icons beside it and at their ends. */
export class Unfolding {
  readonly states = new Map<Piece, State>();
  readonly #layout: Layout;
  readonly #headway: Headway;
  readonly #reached = new Set<number>();
  /** The cells of gates that are shown and shut. */
  readonly #barred = new Map<number, Cell>();

  constructor(layout: Layout, headway: Headway) {
    this.#layout = layout;
    this.#headway = headway;
    for (const piece of [...layout.ways.values()].flat()) {
      const { icon, path } = piece;
      if (path) this.states.set(piece, path.state === 'hidden' ? 'hidden' : this.#shown(path));
      else if (icon && (icon.state === 'open' || headway.isMet(icon.to) || headway.isPassed(icon.to)))
        this.#open(piece);
      else if (icon) this.states.set(piece, icon.state);
    }
    // Play starts on the cursor's icon or, where the author has opened none, with the paths around the cursor.
    const hasStart = layout.icons.some(({ icon }) => icon!.state === 'open');
    for (const cursor of layout.cursors) {
      const ways = this.#waysAt(cursor);
      if (ways.some(({ icon }) => icon) || (!hasStart && ways.length > 0)) this.#spread([cursor]);
      else if (!hasStart) this.#spread(beside(cursor));
    }
    for (const id of layout.links) if (headway.isPassed(id)) this.pass(id);
  }

  pass(id: string): void {
    this.#spread(this.#layout.iconsOf.get(id)!.flatMap(beside));
  }

  /** Goes on through the gates that have opened since they were shown. */
  tryGates(): void {
    const cells = [...this.#barred.values()].filter((cell) => this.#isThrough(cell));
    for (const key of cells.map(cellKey)) {
      this.#barred.delete(key);
      this.#reached.delete(key);
    }
    this.#spread(cells);
  }

  /** An address, or an edit to the pack, can leave an icon that the player has met with no open way to it. */
  joinStranded(): void {
    const met = this.#layout.icons.filter(({ icon }) => this.#headway.wasWalkedTo(icon!.to));
    this.#join(met, (cell) => this.#isThrough(cell));
    // A gate may have been put in front of a win. An icon that is open from the start may have been won by a trick.
    const won = met.filter(({ icon }) => icon!.state !== 'open' && this.#headway.isWon(icon!.to));
    this.#join(won, (cell) => this.#waysAt(cell).length > 0);
  }

  /** The cells that a cursor can walk to, by their keys. */
  walk(starts: readonly Cell[] = this.#layout.cursors): Map<number, Cell> {
    const walked = new Map(starts.map((start) => [cellKey(start), start]));
    const isOpen = (piece: Piece): boolean => ['open', 'won', undefined].includes(this.states.get(piece));
    for (const cell of walked.values()) {
      for (const next of beside(cell)) if (this.#waysAt(next).some(isOpen)) walked.set(cellKey(next), next);
    }
    return walked;
  }

  /** Opens the shortest way over such cells to each of the icons that a cursor cannot walk to. */
  #join(icons: readonly Piece[], mayEnter: (cell: Cell) => boolean): void {
    if (icons.length === 0) return;
    const walked = this.walk();
    const stranded = icons.filter((piece) => !walked.has(cellKey(piece)));
    if (stranded.length === 0) return;
    const cameFrom = flood([...walked.values()], mayEnter);
    for (const icon of stranded) {
      let cell = cameFrom.get(cellKey(icon));
      for (; cell && !walked.has(cellKey(cell)); cell = cameFrom.get(cellKey(cell))) {
        for (const piece of this.#waysAt(cell)) {
          if (piece.path) this.states.set(piece, 'open');
          else if (piece.icon) this.#open(piece);
        }
        walked.set(cellKey(cell), cell);
      }
    }
  }

  #spread(queue: Cell[]): void {
    for (const cell of queue) {
      const ways = this.#waysAt(cell);
      if (ways.length === 0 || this.#reached.size === this.#reached.add(cellKey(cell)).size) continue;
      this.#reveal(cell);
      if (!this.#isThrough(cell)) this.#barred.set(cellKey(cell), cell);
      else if (!ways.some(({ icon }) => icon)) queue.push(...beside(cell));
    }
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
      else if (piece.icon) this.#open(piece);
    }
  }

  #open(piece: Piece): void {
    const { to } = piece.icon!;
    this.states.set(piece, this.#headway.isWon(to) ? 'won' : 'open');
    this.#headway.onOpen?.(to);
  }
}

/** Works out what is shown and what is open on one board. */
export function unfold(layout: Layout, headway: Headway): Unfolded {
  const unfolding = new Unfolding(layout, headway);
  unfolding.joinStranded();
  const { cursors, icons } = layout;
  const walkedFrom = (starts: readonly Cell[]): Set<number> | undefined =>
    cursors.length > 0 ? new Set(unfolding.walk(starts).keys()) : undefined;
  const met = icons.filter(({ icon }) => headway.wasWalkedTo(icon!.to));
  return { states: unfolding.states, walked: walkedFrom(cursors), inReach: walkedFrom([...cursors, ...met]) };
}
