import { Simulation, type Level, type Move } from '../../engine/search/index.ts';
import { wallClock } from '../budget.ts';
import { positionAfter } from '../replay.ts';
import { explain, type Plan } from './plan.ts';
import { Routes, type Route } from './routes.ts';
import type { SolveOptions, Verdict } from '../types.ts';

/** What a player has done. It is plain data, so it survives a trip to a worker. */
export interface PlaySoFar {
  readonly level: Level;
  readonly moves: readonly Move[];
  /** Wins already known, the one to keep to first. */
  readonly routes: readonly Route[];
}

/** Each `plan` starts at a position that the player has been in: undo to its `from`, and it wins. */
export type Diagnosis =
  | { readonly result: 'winnable'; readonly plan: Plan }
  | {
      /** Proved. */
      readonly result: 'lost';
      readonly plan: Plan | null;
      /** Every later position than the plan's is proved lost. Without a plan, that is all of them. */
      readonly exact: boolean;
    }
  | { readonly result: 'undecided'; readonly plan: Plan | null };

export interface DiagnoseOptions extends Pick<SolveOptions, 'megabytes' | 'clock'> {
  readonly solve: (
    start: Simulation,
    options: SolveOptions & { seconds: number },
  ) => Verdict | Promise<Verdict>;
}

/** In seconds: for the present position, for each earlier one, for all the earlier ones, and for a walk. */
const TIME = { present: 5, earlier: 2, history: 7, walk: 0.5 };

/** The moves that win from the position after the player's first `turn` moves. */
interface Foothold {
  readonly turn: number;
  readonly moves: readonly Move[];
}

/** Whether a proof that is not yet won still can be and, if not, from where. */
export function diagnose(play: PlaySoFar, options: DiagnoseOptions): Promise<Diagnosis> {
  return new Examination(play, options).diagnose();
}

class Examination {
  readonly #play: PlaySoFar;
  readonly #options: DiagnoseOptions;
  readonly #routes: Routes;
  readonly #clock: () => number;

  constructor(play: PlaySoFar, options: DiagnoseOptions) {
    this.#play = play;
    this.#options = options;
    this.#routes = new Routes(play.level, play.routes);
    this.#clock = options.clock ?? wallClock;
  }

  async diagnose(): Promise<Diagnosis> {
    const found = await this.#examine(this.#play.moves.length, TIME.present);
    if (found === 'lost') return this.#findWayBack();
    if (found !== 'undecided') return { result: 'winnable', plan: this.#planFrom(found) };
    const known = this.#lastOnRoute();
    return { result: 'undecided', plan: known && this.#planFrom(known) };
  }

  /**
   * Whatever leads to a winnable position is winnable, so the history has one boundary.
   * Mistakes are mostly recent: the search strides back, twice as far each time, and then bisects.
   */
  async #findWayBack(): Promise<Diagnosis> {
    const deadline = this.#clock() + TIME.history;
    let foothold = this.#lastOnRoute();
    let firstLost = this.#play.moves.length;
    // Unlike `firstLost`, this also moves below what could not be decided.
    let ceiling = firstLost;
    const floor = (): number => foothold?.turn ?? -1;
    for (let stride = 1; floor() + 1 < ceiling; stride *= 2) {
      const seconds = Math.min(TIME.earlier, deadline - this.#clock());
      if (seconds <= 0) break;
      const turn = Math.max(ceiling - stride, Math.floor((floor() + ceiling) / 2));
      const found = await this.#examine(turn, seconds);
      if (typeof found === 'object') foothold = found;
      else ceiling = turn;
      if (found === 'lost') firstLost = turn;
    }
    return { result: 'lost', plan: foothold && this.#planFrom(foothold), exact: floor() + 1 === firstLost };
  }

  async #examine(turn: number, seconds: number): Promise<Foothold | 'lost' | 'undecided'> {
    const position = this.#positionAt(turn);
    if (position.status !== 'playing') return 'lost';
    const walkEnd = this.#clock() + TIME.walk;
    const known =
      this.#routes.onward(position) ?? this.#routes.rejoin(position, () => this.#clock() < walkEnd);
    if (known) return { turn, moves: known };
    const { solve, ...limits } = this.#options;
    const { result, solution } = await solve(position, { ...limits, seconds });
    if (solution) return { turn, moves: solution };
    return result === 'unsolvable' ? 'lost' : 'undecided';
  }

  #lastOnRoute(): Foothold | null {
    const simulation = new Simulation(this.#play.level);
    const turns = this.#play.moves.map((move) => {
      const { turn } = simulation;
      simulation.step(move);
      return turn;
    });
    for (let turn = turns.length - 1; turn >= 0; turn--) {
      if (simulation.turn > turns[turn]) simulation.undo();
      const moves = this.#routes.onward(simulation);
      if (moves) return { turn, moves };
    }
    return null;
  }

  #positionAt(turn: number): Simulation {
    return positionAfter(this.#play.level, this.#play.moves.slice(0, turn));
  }

  #planFrom({ turn, moves }: Foothold): Plan {
    return { from: this.#play.moves.slice(0, turn), steps: explain(this.#positionAt(turn), moves) };
  }
}
