// The progress that a playtest starts from. It is never saved.
import type { Kind } from '../../engine/index.ts';
import { mayGiveBonus } from '../../pack/world/ways.ts';
import type { Pack } from '../../pack/types.ts';
import { NO_OUTCOMES, type Outcomes } from '../../pack/world/outcomes.ts';
import { everyBoard } from '../../pack/world/ways.ts';
import { count } from '../../text/index.ts';

/** Every proof is won, and every bonus found. */
export function allOutcomes(pack: Pack): Outcomes {
  return {
    ...NO_OUTCOMES,
    won: new Set(pack.proofs.map(({ id }) => id)),
    bonuses: new Set(everyBoard(pack).flatMap(({ id, level }) => (mayGiveBonus(level) ? id : []))),
  };
}

export function withMark(outcomes: Outcomes, field: 'won' | 'bonuses', id: string, isSet: boolean): Outcomes {
  const ids = new Set(outcomes[field]);
  ids[isSet ? 'add' : 'delete'](id);
  return { ...outcomes, [field]: ids };
}

/** Undefined turns the level back. */
export function withRemains(outcomes: Outcomes, id: string, remains: readonly Kind[] | undefined): Outcomes {
  const became = new Map(outcomes.became);
  if (remains) became.set(id, remains);
  else became.delete(id);
  return { ...outcomes, became };
}

/** Such as `3 wins, 1 bonus`. It is empty for a new player, and leaves out boards that the pack no longer has. */
export function describeOutcomes(pack: Pack, { won, bonuses, became }: Outcomes): string {
  const part = (ids: Pick<Set<string>, 'has'>, one: string, other?: string): string | [] => {
    const { length } = everyBoard(pack).filter(({ id }) => ids.has(id));
    return length > 0 ? count(length, one, other) : [];
  };
  return [part(won, 'win'), part(bonuses, 'bonus', 'bonuses'), part(became, 'change')].flat().join(', ');
}
