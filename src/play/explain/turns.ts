import type { Entity, GameEvent, Kind, MoveCause } from '../../engine/index.ts';
import type { Session, SessionChange } from '../session.ts';
import { groupBy } from './group-by.ts';
import { capital, listThings, placeOf } from './names.ts';
import { readYou, steered } from './overview.ts';
import { bumpOf, eventsOf, spoken, whyBlocked, whyDestroyed } from './reasons.ts';

/**
 * What a change is told against. No event tells what an undo brings back, that a sentence was cancelled,
 * or that a thing came under the player's control.
 */
export interface Snapshot {
  /** Each sentence on the board, and whether it is cancelled. */
  readonly rules: ReadonlyMap<string, boolean>;
  readonly steered: ReadonlySet<number>;
}

export function snapshotOf(session: Session): Snapshot {
  return {
    rules: new Map(session.rules().map(({ text, cancelled }) => [text, cancelled])),
    steered: new Set(steered(session).map(({ id }) => id)),
  };
}

interface Change {
  readonly session: Session;
  readonly events: readonly GameEvent[];
  readonly before: Snapshot;
  readonly after: Snapshot;
}

/** Gives whole sentences. */
type Teller = (change: Change) => string[];

function tellBump({ events }: Change): string[] {
  const bump = bumpOf(events);
  return bump ? [spoken(whyBlocked(bump))] : [];
}

function tellPlace(session: Session, you: Entity): string {
  const company = session.occupants(you).filter(({ id }) => id !== you.id);
  return capital(company.length > 0 ? `${placeOf(you)}, on ${listThings(company)}.` : `${placeOf(you)}.`);
}

const JOURNEYS: Readonly<Record<MoveCause, ((things: string) => string) | null>> = {
  // The player's own step is told as a place.
  you: null,
  push: (things) => `Pushed ${things}.`,
  pull: (things) => `Pulled ${things}.`,
  swap: (things) => `Swapped ${things}.`,
  shift: (things) => `${things} got carried along.`,
  teleport: (things) => `${things} teleported.`,
  fall: (things) => `${things} fell.`,
  move: (things) => `${things} moved.`,
  auto: (things) => `${things} moved.`,
  chill: (things) => `${things} wandered.`,
  nudge: (things) => `${things} drifted.`,
  fear: (things) => `${things} fled.`,
  hold: (things) => `${things} came along.`,
  back: (things) => `${things} went back.`,
};

/** What did not outlast the turn is left to the telling of its end. */
function tellMoves({ session, events }: Change): string[] {
  const survivors = new Map(session.entities().map((entity) => [entity.id, entity]));
  const moves = eventsOf(events, 'move').filter(({ id }) => survivors.has(id));
  const formerKinds = new Map(eventsOf(events, 'transform').map(({ id, was }) => [id, was]));
  const kindOf = (id: number): Kind => formerKinds.get(id) ?? survivors.get(id)!;
  const yours =
    moves.find(({ cause }) => cause === 'you') ?? moves.find(({ id }) => survivors.get(id)!.controlled);
  const journeys = Object.entries(JOURNEYS).flatMap(([cause, journey]) => {
    const ids = new Set(moves.filter((move) => move.cause === cause).map(({ id }) => id));
    return journey && ids.size > 0 ? capital(journey(listThings([...ids].map(kindOf)))) : [];
  });
  return yours ? [tellPlace(session, survivors.get(yours.id)!), ...journeys] : journeys;
}

function tellBroken({ before, after }: Change): string[] {
  return [...before.rules.keys()].filter((text) => !after.rules.has(text)).map((text) => `Broken: ${text}.`);
}

function tellMade({ before, after }: Change): string[] {
  return [...after.rules]
    .filter(([text, cancelled]) => before.rules.get(text) !== cancelled)
    .map(([text, cancelled]) => {
      if (cancelled) return `Cancelled: ${text}.`;
      return before.rules.has(text) ? `Restored: ${text}.` : `Made: ${text}.`;
    });
}

function tellTransformed({ events }: Change): string[] {
  return groupBy(eventsOf(events, 'transform'), ({ name, type }) => `${type} ${name}`).map((alike) =>
    capital(`${listThings(alike.map(({ was }) => was))} turned into ${listThings(alike)}.`),
  );
}

function tellCreated({ events }: Change): string[] {
  const created = eventsOf(events, 'create');
  return created.length > 0 ? [capital(`${listThings(created)} appeared.`)] : [];
}

/** In the order of telling. */
const TELLERS: Readonly<Record<GameEvent['kind'], Teller | null>> = {
  blocked: tellBump,
  stuck: null,
  blast: null,
  note: null,
  move: tellMoves,
  'rule-broken': tellBroken,
  'rule-made': tellMade,
  transform: tellTransformed,
  destroy: ({ events }) => whyDestroyed(events).map(spoken),
  create: tellCreated,
  // The cursor reads a heading where it matters.
  turn: null,
  // Only the picture slides: every row and column is as it was.
  level: null,
  // A win and a setback have a card, which announces itself.
  status: null,
};

/** Says who the player is once a thing has changed sides. One that came or went has been told of already. */
function tellControl({ session, events, before }: Change): string[] {
  const created = new Set(eventsOf(events, 'create').map(({ id }) => id));
  const hasChanged = session
    .entities()
    .some(({ id, controlled }) => controlled !== before.steered.has(id) && !created.has(id));
  return hasChanged ? readYou(session) : [];
}

const REWINDS = { undo: 'Undone.', seek: 'Jumped.', reset: 'Reset.' } as const;

/** The change that has just been made to a session, in a few sentences. */
export function tellChange(
  session: Session,
  { kind, events }: SessionChange,
  before: Snapshot,
  after: Snapshot,
): string {
  const change = { session, events, before, after };
  if (kind !== 'step' && kind !== 'redo')
    return [REWINDS[kind], ...tellBroken(change), ...tellMade(change), ...readYou(session)].join(' ');
  const sentences = [...Object.values(TELLERS), tellControl].flatMap((tell) => tell?.(change) ?? []);
  return sentences.join(' ') || 'Nothing moved.';
}
