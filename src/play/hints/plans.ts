import type { Move, Rule } from '../../engine/index.ts';
import type { Goal, Plan } from '../../solver/hints/plan.ts';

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
