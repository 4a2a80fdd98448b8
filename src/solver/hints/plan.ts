import type { Cell, Move, Rule, RuleChange, Simulation } from '../../engine/search/index.ts';
import { changesBy, changesByWaiting, keyOf, sentencesOf } from '../ideas/sentences.ts';

/** A sentence to make or break. */
export type Goal = Pick<RuleChange, 'kind' | 'rule'>;

export interface PlanStep {
  readonly move: Move;
  /** The next change of the rules that the player brings about, by this move or a later one. */
  readonly goal: Goal | null;
  /** Whether any rule changes from here to the win. Without a goal, those that do change by themselves. */
  readonly rulesChange: boolean;
  /** Where the goal's words lie before the move. IDs would not do: they depend on what was undone. */
  readonly words: readonly PlacedWord[];
}

interface PlacedWord extends Cell {
  readonly name: string;
}

/** A way to win, from the position that the moves in `from` lead to. */
export interface Plan {
  readonly from: readonly Move[];
  readonly steps: readonly PlanStep[];
}

interface Change {
  readonly goal: Goal;
  readonly tiles: readonly number[];
}

/** What is made comes first, since that is mostly the point of a turn that also breaks something. */
function changesBetween(before: readonly Rule[], after: readonly Rule[]): Change[] {
  const only = (kind: Goal['kind'], these: readonly Rule[], those: readonly Rule[]): Change[] =>
    these
      .filter(({ text }) => !those.some((other) => other.text === text))
      .map(({ text, tiles }) => ({ goal: { kind, rule: text }, tiles }));
  return [...only('make', after, before), ...only('break', before, after)];
}

interface Turn {
  readonly move: Move;
  change: Change | undefined;
  rulesChange: boolean;
}

/**
 * What the player changes by each move. Moves that do nothing at all are left out, as a player's are.
 *
 * A sentence makes or breaks itself if waiting would do it as well, both in place of this move and in place of
 * all since the player's last change. So one that a belt finishes is still the work of whoever loaded the belt.
 */
function turnsAlong(start: Simulation, moves: readonly Move[]): Turn[] {
  const simulation = start.clone();
  let idler = start.clone();
  const idlerSaw = new Set<string>();
  return moves.flatMap((move) => {
    const { turn } = simulation;
    const byWaiting = changesByWaiting(simulation);
    const before = simulation.rules();
    simulation.step(move);
    if (simulation.turn === turn) return [];
    for (const change of changesBy(idler, 'W', 0)) idlerSaw.add(keyOf(change));
    const changes = changesBetween(before, simulation.rules());
    const change = changes.find(
      ({ goal }) => !(byWaiting.includes(keyOf(goal)) && idlerSaw.has(keyOf(goal))),
    );
    if (change) {
      idler = simulation.clone();
      idlerSaw.clear();
    }
    return [{ move, change, rulesChange: changes.length > 0 }];
  });
}

/** Tells a winning line from `start` as sentences to make and break. One that plays no part gives way to the next. */
export function explain(start: Simulation, moves: readonly Move[]): PlanStep[] {
  const turns = turnsAlong(start, moves);
  const { changes, uses } = sentencesOf(
    start,
    turns.map(({ move }) => move),
  );
  const mattering = new Set([...changes.map(({ rule }) => rule), ...uses]);
  for (let index = turns.length - 2; index >= 0; index--) {
    const { change } = turns[index];
    if (!change || !mattering.has(change.goal.rule)) turns[index].change = turns[index + 1].change ?? change;
    turns[index].rulesChange ||= turns[index + 1].rulesChange;
  }

  const simulation = start.clone();
  return turns.map(({ move, change, rulesChange }) => {
    const spelling = change ? simulation.entities().filter(({ id }) => change.tiles.includes(id)) : [];
    simulation.step(move);
    const words = spelling.map(({ name, x, y }) => ({ name, x, y }));
    return { move, goal: change?.goal ?? null, rulesChange, words };
  });
}
