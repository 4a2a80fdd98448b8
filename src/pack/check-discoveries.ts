import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { discoverySchema } from './schema.ts';
import type { Discovery } from './types.ts';

/** Only their form is checked here. What they find is a matter for play. */
export function checkDiscoveries(listed: readonly unknown[], list: Path, checker: Checker): Discovery[] {
  return listed.flatMap((raw, index) => {
    const path = [...list, index];
    const { moves: text, after } = checker.fields(discoverySchema, raw, path);
    const moves = text === undefined ? undefined : checker.solution(text, [...path, 'moves']);
    return moves ? { ...(after?.length && { after }), moves } : [];
  });
}
