import type {
  BlockedEvent,
  Cell,
  DestroyCause,
  DestroyEvent,
  GameEvent,
  Heading,
  Piece,
} from '../../../engine/index.ts';
import type { Session, SessionChange } from '../../../play/session.ts';
import { nameOf } from '../../ui/wording.ts';
import { capital, placeOf, readYou, steered, tally } from './cells.ts';

/** Something that happened, and the sentence behind it. */
export interface Reason {
  readonly text: string;
  readonly rule?: string;
}

const STEPS: Readonly<Record<Heading, readonly [number, number]>> = {
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
  up: [0, -1],
};

export function ahead({ x, y }: Cell, heading: Heading): Cell {
  return { x: x + STEPS[heading][0], y: y + STEPS[heading][1] };
}

function eventsOf<Kind extends GameEvent['kind']>(
  events: readonly GameEvent[],
  kind: Kind,
): (GameEvent & { kind: Kind })[] {
  return events.filter((event): event is GameEvent & { kind: Kind } => event.kind === kind);
}

/** A bump counts only if nothing that the player steers got through. */
export function bumpOf(events: readonly GameEvent[]): BlockedEvent | undefined {
  if (eventsOf(events, 'move').some(({ cause }) => cause === 'you')) return undefined;
  return eventsOf(events, 'blocked').find(({ cause }) => cause === 'you');
}

/** What the blocked step was pushing, if anything. */
export function jammedBy(session: Session, { at, heading, by }: BlockedEvent): string | undefined {
  const occupants = session.occupants(ahead(at, heading));
  if (by !== null && occupants.some(({ id }) => id === by)) return undefined;
  const pushed = occupants.find(({ claims }) =>
    claims.some(({ verb, target, negated }) => verb === 'IS' && target === 'PUSH' && !negated),
  );
  return pushed && nameOf(pushed);
}

export function whyBlocked(session: Session, bump: BlockedEvent): Reason {
  const jammed = jammedBy(session, bump);
  const start = jammed ? `${capital(jammed)} is blocked by` : 'Blocked by';
  let cell: Cell | undefined = session.entities().find(({ id }) => id === bump.by);
  if (bump.by === null) {
    // The push ended at the edge, or at a vacant cell that is solid.
    for (let next = ahead(bump.at, bump.heading); !cell; next = ahead(next, bump.heading)) {
      const [lowest] = session.occupants(next);
      if (!lowest) return { text: `${start} the edge` };
      if (lowest.id === null && !lowest.claims.some(({ target, negated }) => target === 'PUSH' && !negated))
        cell = next;
    }
  }
  const blocker = cell && session.occupants(cell).find(({ id }) => id === bump.by);
  if (!blocker) return { text: 'Blocked' };
  const claim = blocker.claims.find(
    ({ verb, target, negated }) => verb === 'IS' && !negated && (target === 'STOP' || target === 'PULL'),
  );
  if (!claim && blocker.id === null) return { text: 'Blocked' };
  return { text: `${start} ${nameOf(blocker)}`, rule: claim?.rule ?? undefined };
}

/** What became of a thing, and the property that did it. */
const FATES: Partial<Record<DestroyCause, readonly [phrase: string, property?: string]>> = {
  sink: ['sank', 'SINK'],
  weak: ['broke', 'WEAK'],
  melt: ['melted', 'HOT'],
  defeat: ['fell to DEFEAT', 'DEFEAT'],
  unlock: ['vanished in unlocking', 'OPEN'],
  eat: ['got eaten'],
  bonus: ['got collected', 'BONUS'],
  done: ['left the board', 'DONE'],
  transform: ['vanished'],
  overflow: ['vanished from too tall a stack'],
};

function nounOf({ name, type }: Pick<Piece, 'name' | 'type'>): string {
  return type === 'object' ? name : 'TEXT';
}

/** The victims are gone, so this asks what the rules say of their kinds and of what is left in the cell. */
function ruleBehind(session: Session, victims: readonly DestroyEvent[]): string | undefined {
  const [first] = victims;
  const property = FATES[first.cause]?.[1];
  const [verb, target] = first.cause === 'eat' ? ['EAT', nounOf(first)] : ['IS', property];
  const claims = [
    ...session.occupants(first.at).flatMap((occupant) => occupant.claims),
    ...[...new Set(victims.map(nounOf)), 'LEVEL'].flatMap((noun) => session.claimsOn(noun)),
  ];
  return (
    claims.find((claim) => claim.verb === verb && claim.target === target && !claim.negated)?.rule ??
    undefined
  );
}

export function whyDestroyed(session: Session, events: readonly GameEvent[]): Reason[] {
  const destroyed = eventsOf(events, 'destroy');
  return [...new Set(destroyed.map(({ cause }) => cause))].flatMap((cause) => {
    const fate = FATES[cause];
    if (!fate) return [];
    const victims = destroyed.filter((event) => event.cause === cause);
    const text = capital(`${tally(victims.map(nameOf)).join(' and ')} ${fate[0]}`);
    return { text, rule: ruleBehind(session, victims) };
  });
}

export function say({ text, rule }: Reason): string {
  return rule ? `${text}: ${rule}.` : `${text}.`;
}

const CARRIED = {
  push: 'Pushed',
  pull: 'Pulled',
  swap: 'Swapped',
  shift: 'Carried',
  teleport: 'Teleported',
  fall: 'Fell:',
  move: 'Moved:',
} as const;

function tellMoves(session: Session, events: readonly GameEvent[]): string[] {
  const moves = eventsOf(events, 'move');
  if (moves.length === 0) return [];
  const moved = new Set(moves.map(({ id }) => id));
  const things = new Map(
    session
      .entities()
      .filter(({ id }) => moved.has(id))
      .map((entity) => [entity.id, entity]),
  );
  const lines: string[] = [];
  const isYou = (id: number): boolean => things.get(id)?.properties.includes('YOU') ?? false;
  const own =
    moves.find(({ cause, id }) => cause === 'you' && things.has(id)) ?? moves.find(({ id }) => isYou(id));
  if (own) {
    const you = things.get(own.id)!;
    const beneath = session.occupants(you).filter(({ id }) => id !== you.id);
    lines.push(
      `${capital(placeOf(you))}${beneath.length > 0 ? `, on ${tally(beneath.map(nameOf)).join(' and ')}` : ''}.`,
    );
  }
  for (const [cause, phrase] of Object.entries(CARRIED)) {
    const ids = new Set(moves.filter((move) => move.cause === cause).map(({ id }) => id));
    const names = [...ids].flatMap((id) => (things.has(id) ? nameOf(things.get(id)!) : []));
    if (names.length > 0) lines.push(`${phrase} ${tally(names).join(' and ')}.`);
  }
  return lines;
}

/** Each sentence on the board, and whether it is cancelled. */
export type RuleStates = ReadonlyMap<string, boolean>;

export function ruleStates(session: Session): RuleStates {
  return new Map(session.rules().map(({ text, cancelled }) => [text, cancelled]));
}

function tellRules(before: RuleStates, now: RuleStates): string[] {
  const broken = [...before.keys()].filter((text) => !now.has(text)).map((text) => `Broken: ${text}.`);
  const changed = [...now].filter(([text, cancelled]) => before.get(text) !== cancelled);
  return [
    ...broken,
    ...changed.map(
      ([text, cancelled]) => `${cancelled ? 'Cancelled' : before.has(text) ? 'Restored' : 'Made'}: ${text}.`,
    ),
  ];
}

const REWINDS = { undo: 'Undone.', seek: 'Jumped.', reset: 'Reset.' } as const;

/** One change, in a few words. The outcome's card announces a win or a setback by itself. */
export function tellChange(session: Session, { kind, events }: SessionChange, before: RuleStates): string {
  const rules = tellRules(before, ruleStates(session));
  if (kind !== 'step' && kind !== 'redo') return [REWINDS[kind], ...rules, readYou(session)].join(' ').trim();
  const bump = bumpOf(events);
  const became = tally(eventsOf(events, 'transform').map(nameOf));
  const created = tally(eventsOf(events, 'create').map(nameOf));
  const changesYou = rules.some((line) => line.endsWith(' YOU.')) && steered(session).length > 0;
  const lines = [
    bump && say(whyBlocked(session, bump)),
    ...tellMoves(session, events),
    ...rules,
    became.length > 0 && `Turned into ${became.join(' and ')}.`,
    created.length > 0 && `New: ${created.join(' and ')}.`,
    ...whyDestroyed(session, events).map(say),
    changesYou && readYou(session),
  ].filter(Boolean);
  return lines.join(' ') || 'Nothing moved.';
}
