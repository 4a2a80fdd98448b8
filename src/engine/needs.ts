import type { GameEvent } from './types.ts';

/** A rule, by its text, that a win must at some time make or break. */
export type Need = { readonly make: string } | { readonly break: string };

/** Whether a turn's events do what is needed. */
export function meetsNeed(events: readonly GameEvent[], need: Need): boolean {
  const [kind, rule] = 'make' in need ? ['rule-made', need.make] : ['rule-broken', need.break];
  return events.some((event) => event.kind === kind && 'rule' in event && event.rule === rule);
}
