import type { Gate } from '../../engine/index.ts';
import { count } from '../../text/index.ts';

const COUNTED: Record<Gate['counts'], [one: string, other: string]> = {
  wins: ['win', 'wins'],
  here: ['win on this map', 'wins on this map'],
  maps: ['cleared map', 'cleared maps'],
  bonuses: ['bonus', 'bonuses'],
};

/** Such as `2 cleared maps`. */
export function gateNeeds({ counts, needs }: Gate): string {
  return count(needs, ...COUNTED[counts]);
}
