import { Simulation } from '../engine/index.ts';
import type { Cell, Entity, GameEvent, LevelState, Move, Occupant, Rule, Status } from '../engine/index.ts';
import type { Pack, Proof } from '../pack/types.ts';
import { Facings, type Facing } from './facing.ts';

export interface SessionChange {
  readonly kind: 'step' | 'undo' | 'redo' | 'seek' | 'reset';
  /** Empty for an undo, a seek or a reset. */
  readonly events: readonly GameEvent[];
  /** Set for a tick of the clock in which the player pressed nothing. */
  readonly isUnprompted?: true;
}

export type SessionListener = (change: SessionChange) => void;

/** A move that can be undone, with where the simulation and the facings stood before it. */
interface HistoryEntry {
  readonly move: Move;
  readonly turn: number;
  readonly facingMark: number;
}

/** One attempt at a proof: the simulation, each ID's facing, undo and redo. */
export class Session {
  readonly pack: Pack;
  readonly proof: Proof;
  readonly #simulation: Simulation;
  readonly #facings: Facings;
  readonly #listeners = new Set<SessionListener>();
  #history: HistoryEntry[] = [];
  #undone: Move[] = [];
  #entities: readonly Entity[] | undefined;
  #rules: readonly Rule[] | undefined;
  #levelState: LevelState | undefined;

  constructor(pack: Pack, proof: Proof, cursorFacing?: Facing) {
    this.pack = pack;
    this.proof = proof;
    this.#simulation = new Simulation(proof.level);
    this.#facings = new Facings(this.entities(), pack.palette, cursorFacing);
  }

  get status(): Status {
    return this.#simulation.status;
  }

  /** The moves that changed something. Replaying them gives this board and these facings. */
  get moves(): Move[] {
    return this.#history.map((entry) => entry.move);
  }

  /** The length of `moves`. */
  get turn(): number {
    return this.#history.length;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Oldest first. */
  entities(): readonly Entity[] {
    return (this.#entities ??= this.#simulation.entities());
  }

  rules(): readonly Rule[] {
    return (this.#rules ??= this.#simulation.rules());
  }

  occupants(cell: Cell): readonly Occupant[] {
    return this.#simulation.occupants(cell);
  }

  levelState(): LevelState {
    return (this.#levelState ??= this.#simulation.levelState());
  }

  anythingIsYou(): boolean {
    return this.#simulation.anythingIsYou();
  }

  facingOf(id: number): Facing {
    return this.#facings.of(id);
  }

  /** Does nothing once play has ended. A move that changes nothing leaves undo and redo as they were. */
  step(move: Move): readonly GameEvent[] {
    if (this.status !== 'playing') return [];
    const events = this.#advance(move);
    this.#announce({ kind: 'step', events });
    return events;
  }

  /** A wait that the player did not ask for. If nothing comes of it, nobody is told. */
  idle(): void {
    const { turn } = this;
    const events = this.#advance('W');
    if (this.turn > turn || events.some(({ kind }) => kind === 'note'))
      this.#announce({ kind: 'step', events, isUnprompted: true });
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    this.#takeBack();
    this.#announce({ kind: 'undo', events: [] });
    return true;
  }

  redo(): boolean {
    const move = this.#undone.pop();
    if (move === undefined) return false;
    this.#announce({ kind: 'redo', events: this.#play(move) });
    return true;
  }

  /** Undoes or redoes as far towards this turn as it can, as one change. */
  seek(turn: number): void {
    const before = this.turn;
    while (this.turn > turn && this.canUndo) this.#takeBack();
    while (this.turn < turn && this.canRedo) this.#play(this.#undone.pop()!);
    if (this.turn !== before) this.#announce({ kind: 'seek', events: [] });
  }

  reset(): void {
    this.#simulation.reset();
    this.#facings.rewind(0);
    this.#history = [];
    this.#undone = [];
    this.#announce({ kind: 'reset', events: [] });
  }

  /** Calls the listener after every change. Returns the function that stops it. */
  subscribe(listener: SessionListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #advance(move: Move): readonly GameEvent[] {
    const { turn } = this;
    const events = this.#play(move);
    if (this.turn > turn) this.#undone = [];
    return events;
  }

  #play(move: Move): readonly GameEvent[] {
    const entry = { move, turn: this.#simulation.turn, facingMark: this.#facings.mark };
    const events = this.#simulation.step(move);
    this.#facings.applyTurn(events);
    // A cat that walks against a belt can end where it began and yet have turned.
    if (this.#simulation.turn > entry.turn || this.#facings.mark > entry.facingMark)
      this.#history.push(entry);
    return events;
  }

  #takeBack(): void {
    const entry = this.#history.pop()!;
    if (this.#simulation.turn > entry.turn) this.#simulation.undo();
    this.#facings.rewind(entry.facingMark);
    this.#undone.push(entry.move);
  }

  #announce(change: SessionChange): void {
    this.#entities = this.#rules = this.#levelState = undefined;
    for (const listener of this.#listeners) listener(change);
  }
}
