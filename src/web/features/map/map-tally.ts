import type { PackMap } from '../../../pack/types.ts';
import type { World } from '../../../pack/world/world.ts';

/** How far the player is with the proofs on a map, or else with its maps. It is empty for a map that has none. */
export function mapTally(world: World, map: PackMap): string {
  const total = world.goalsOn(map.id).length;
  if (total === 0) return world.isWon(map.id) ? 'Cleared' : '';
  const solved = world.count('here', map.id);
  const left = world.winsToClear(map) - solved;
  const hasProofs = world.proofsOn(map.id).length > 0;
  if (world.isWon(map.id)) return `Cleared: ${solved} of ${total} ${hasProofs ? 'solved' : 'maps'}`;
  const tally = `${solved} of ${total} ${hasProofs ? 'solved' : 'maps cleared'}`;
  return left > 0 && left < total - solved ? `${tally}, ${left} more to clear it` : tally;
}
