import { MOVES, Simulation, type GameEvent, type Level, type Move } from '../../engine/search/index.ts';
import { positionAfter } from '../replay.ts';

/** Moves that win from the position that `from` leads to. */
export interface Route {
  readonly from: readonly Move[];
  readonly moves: readonly Move[];
}

/** Enough to cross a large board. The cap matters where things move by themselves. */
const MAX_WALK_POSITIONS = 1500;

function winsOnTheWay(start: Simulation, moves: readonly Move[]): boolean {
  const simulation = start.clone();
  for (const move of moves) simulation.step(move);
  return simulation.status === 'won';
}

function movesOpenTo(simulation: Simulation): readonly Move[] {
  const { hasSecondPlayer } = simulation.levelState();
  return MOVES.filter((move) => move.length === 1 || (hasSecondPlayer && move.length === 2));
}

function isWalk(event: GameEvent): boolean {
  if (event.kind === 'move') return !['push', 'pull', 'swap'].includes(event.cause);
  return event.kind === 'turn' || event.kind === 'blocked';
}

/** A place on a route. Routes of lower rank are preferred. */
interface Place {
  readonly rank: number;
  readonly route: Route;
  readonly index: number;
}

/** The positions along known wins. A likeness only suggests a match: what is returned has been replayed. */
export class Routes {
  readonly #places = new Map<string, Place>();

  /** The first route is the most preferred. */
  constructor(level: Level, routes: readonly Route[]) {
    for (const [rank, route] of [...routes.entries()].reverse()) {
      const simulation = positionAfter(level, route.from);
      const hashes = route.moves.map((move) => {
        const hash = simulation.likeness();
        simulation.step(move);
        return hash;
      });
      // A stored solution may be out of date.
      if (simulation.status !== 'won') continue;
      hashes.forEach((hash, index) => this.#places.set(hash, { rank, route, index }));
    }
  }

  /** The rest of a route that this position lies on. */
  onward(position: Simulation): Move[] | null {
    const place = this.#places.get(position.likeness());
    const rest = place?.route.moves.slice(place.index);
    return rest && winsOnTheWay(position, rest) ? rest : null;
  }

  /** A win that walks back to a route. It keeps a player who strays on one plan, however hard the proof. */
  rejoin(start: Simulation, hasTime: () => boolean): Move[] | null {
    if (this.#places.size === 0) return null;
    let best: { rank: number; moves: Move[] } | null = null;
    const seen = new Set([start.likeness()]);
    const walks: Move[][] = [[]];
    const simulation = start.clone();
    for (const walk of walks) {
      if (!hasTime()) break;
      while (simulation.undo());
      for (const move of walk) simulation.step(move);
      for (const move of movesOpenTo(simulation)) {
        const { turn } = simulation;
        const events = simulation.step(move);
        if (simulation.turn === turn) continue;
        const hash = simulation.likeness();
        simulation.undo();
        if (seen.has(hash)) continue;
        seen.add(hash);
        if (walks.length < MAX_WALK_POSITIONS && events.every(isWalk)) walks.push([...walk, move]);

        const place = this.#places.get(hash);
        if (!place) continue;
        const moves = [...walk, move, ...place.route.moves.slice(place.index)];
        const isBetter: boolean = !best || (place.rank - best.rank || moves.length - best.moves.length) < 0;
        if (isBetter && winsOnTheWay(start, moves)) best = { rank: place.rank, moves };
      }
    }
    return best?.moves ?? null;
  }
}
