import type { Cell, Move, Rule, Simulation } from '../../engine/index.ts';

/** A sentence to make or break. */
export interface Goal {
  readonly kind: 'make' | 'break';
  readonly rule: string;
}

export interface PlanStep {
  readonly move: Move;
  /** The next change of the rules, by this move or a later one. Null when they stay as they are until the win. */
  readonly goal: Goal | null;
  /** Where the goal's words lie before the move. IDs would not do: they depend on what was undone. */
  readonly words: readonly PlacedWord[];
}

export interface PlacedWord extends Cell {
  readonly name: string;
}

/** A way to win, from the position that the moves in `from` lead to. */
export interface Plan {
  readonly from: readonly Move[];
  readonly steps: readonly PlanStep[];
}

export function movesOf(plan: Plan): Move[] {
  return plan.steps.map(({ move }) => move);
}

/** How many of the plan's steps a player with these moves has made, or null if they are not on it. */
export function stepsTaken(plan: Plan, moves: readonly Move[]): number | null {
  const taken = moves.length - plan.from.length;
  if (taken < 0 || taken >= plan.steps.length) return null;
  const line = [...plan.from, ...movesOf(plan)];
  return moves.every((move, index) => move === line[index]) ? taken : null;
}

export function isMet({ kind, rule }: Goal, rules: readonly Rule[]): boolean {
  return rules.some(({ text }) => text === rule) === (kind === 'make');
}

interface Change {
  readonly goal: Goal;
  readonly tiles: readonly number[];
}

/** A turn that does both is told by what it makes, which is mostly its point. */
function changeBetween(before: readonly Rule[], after: readonly Rule[]): Change | null {
  const only = (kind: Goal['kind'], these: readonly Rule[], those: readonly Rule[]): Change | null => {
    const rule = these.find(({ text }) => !those.some((other) => other.text === text));
    return rule ? { goal: { kind, rule: rule.text }, tiles: rule.tiles } : null;
  };
  return only('make', after, before) ?? only('break', before, after);
}

/** What each move changes, if anything. Moves that do nothing at all are left out, as a player's are. */
function changesAlong(start: Simulation, moves: readonly Move[]): { move: Move; change: Change | null }[] {
  const simulation = start.clone();
  let rules = simulation.rules();
  return moves.flatMap((move) => {
    const { turn } = simulation;
    simulation.step(move);
    if (simulation.turn === turn) return [];
    const before = rules;
    rules = simulation.rules();
    return [{ move, change: changeBetween(before, rules) }];
  });
}

/** Tells a winning line from `start` as sentences to make and break. */
export function explain(start: Simulation, moves: readonly Move[]): PlanStep[] {
  const turns = changesAlong(start, moves);
  for (let index = turns.length - 2; index >= 0; index--) turns[index].change ??= turns[index + 1].change;

  const simulation = start.clone();
  return turns.map(({ move, change }) => {
    const spelling = change ? simulation.entities().filter(({ id }) => change.tiles.includes(id)) : [];
    simulation.step(move);
    return { move, goal: change?.goal ?? null, words: spelling.map(({ name, x, y }) => ({ name, x, y })) };
  });
}
