import type { BlockedEvent, DestroyCause, GameEvent, NoWayEvent, StuckEvent } from '../../engine/index.ts';
import type { Vocabulary } from '../../pack/types.ts';
import { asRead } from '../labels.ts';
import { listRules, phrase, type Phrase, plainText } from '../phrase.ts';
import type { Session } from '../session.ts';
import { capitalised } from '../../text/index.ts';
import { groupBy } from './group-by.ts';
import { listThings } from './names.ts';
import { whyNoWay } from './ways.ts';

/** A fact, and the sentences of the board that go with it. It has no full stop, as the page shows none. */
export interface Statement {
  readonly fact: string;
  readonly grounds: Phrase;
}

export function because(rules: readonly string[]): Phrase {
  return rules.length > 0 ? phrase` because ${listRules(rules)}` : [];
}

export function spoken({ fact, grounds }: Statement, vocabulary: Vocabulary): string {
  const read = grounds.map((part) =>
    typeof part === 'object' && 'rule' in part ? asRead(part.rule, vocabulary) : part,
  );
  return `${fact}${plainText(read)}.`;
}

export function causedBy(rule: string | null, fact: string): Statement {
  return { fact: capitalised(fact), grounds: because(rule === null ? [] : [rule]) };
}

export function eventsOf<Kind extends GameEvent['kind']>(
  events: readonly GameEvent[],
  kind: Kind,
): (GameEvent & { kind: Kind })[] {
  return events.filter((event): event is GameEvent & { kind: Kind } => event.kind === kind);
}

type Bump = BlockedEvent | StuckEvent | NoWayEvent;

/** The player's failed step. It counts only if nothing that they steer got through. */
export function bumpOf(events: readonly GameEvent[]): Bump | undefined {
  if (eventsOf(events, 'move').some(({ cause }) => cause === 'you' || cause === 'select')) return undefined;
  return (
    eventsOf(events, 'blocked').find(({ cause }) => cause === 'you') ??
    eventsOf(events, 'stuck').at(0) ??
    eventsOf(events, 'no-way').at(0)
  );
}

export function whyBlocked(bump: Bump, session: Session): Statement {
  if (bump.kind === 'no-way') return causedBy(null, whyNoWay(session, bump));
  if (bump.kind === 'stuck')
    return causedBy(bump.rule, `${listThings([bump], session.pack)} cannot go ${bump.heading}`);
  const { obstacle, pushing, rule } = bump;
  const blocker = obstacle ? listThings([obstacle], session.pack) : 'the edge';
  return causedBy(
    rule,
    pushing ? `${listThings([pushing], session.pack)} is blocked by ${blocker}` : `blocked by ${blocker}`,
  );
}

const FATES: Readonly<Record<DestroyCause, ((things: string, vocabulary: Vocabulary) => string) | null>> = {
  sink: (things) => `${things} sank`,
  weak: (things) => `${things} broke`,
  melt: (things) => `${things} melted`,
  defeat: (things, vocabulary) => `${things} fell to ${asRead('DEFEAT', vocabulary)}`,
  unlock: (things) => `${things} vanished in unlocking`,
  eat: (things) => `${things} got eaten`,
  bonus: (things) => `${things} got collected`,
  done: (things) => `${things} left the board`,
  boom: (things) => `${things} blew up`,
  edge: (things) => `${things} went over the edge`,
  back: (things) => `${things} got unmade`,
  transform: (things) => `${things} vanished`,
  overflow: (things) => `${things} vanished from too tall a stack`,
  // The setback tells of the whole board's end.
  level: null,
};

/** One statement for each sentence that destroyed something, in the order of the turn. */
export function whyDestroyed(events: readonly GameEvent[], vocabulary: Vocabulary): Statement[] {
  return groupBy(eventsOf(events, 'destroy'), ({ cause, rule }) => `${cause} ${rule}`).flatMap((victims) => {
    const [{ cause, rule }] = victims;
    const fate = FATES[cause];
    return fate ? causedBy(rule, fate(listThings(victims, vocabulary), vocabulary)) : [];
  });
}
