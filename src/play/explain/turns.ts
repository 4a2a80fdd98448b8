import type { Entity, GameEvent, Kind, MoveCause, MoveEvent } from '../../engine/index.ts';
import { andList, capitalised, count } from '../../text/index.ts';
import { asRead } from '../labels.ts';
import type { Session, SessionChange } from '../session.ts';
import { groupBy } from './group-by.ts';
import { listThings, placeOf, spokenNote } from './names.ts';
import { readViewer, readYou, steered, viewerOf } from './overview.ts';
import { because, bumpOf, causedBy, eventsOf, spoken, whyBlocked, whyDestroyed } from './reasons.ts';
import { tellFooting } from './ways.ts';

/**
 * What a change is told against. No event tells what an undo brings back, that a sentence was cancelled,
 * or that a thing came under the player's control, became the viewer or was taken hold of.
 */
export interface Snapshot {
  /** Each sentence on the board, and whether it is cancelled. */
  readonly rules: ReadonlyMap<string, boolean>;
  readonly steered: ReadonlySet<number>;
  readonly viewer: Entity | undefined;
  /** The ID of each held thing's holder. */
  readonly holders: ReadonlyMap<number, number>;
}

export function snapshotOf(session: Session): Snapshot {
  return {
    rules: new Map(session.rules().map(({ text, cancelled }) => [text, cancelled])),
    steered: new Set(steered(session).map(({ id }) => id)),
    viewer: viewerOf(session),
    holders: new Map(session.entities().flatMap(({ id, holder }) => (holder === null ? [] : [[id, holder]]))),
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

function tellBump({ session, events }: Change): string[] {
  const bump = bumpOf(events);
  return bump ? [spoken(whyBlocked(bump, session), session.pack)] : [];
}

function tellPlace(session: Session, you: Entity): string {
  if (you.properties.includes('SELECT')) return tellFooting(session, you);
  const company = session.occupants(you).filter(({ id }) => id !== you.id);
  return capitalised(
    company.length > 0 ? `${placeOf(you)}, on ${listThings(company, session.pack)}.` : `${placeOf(you)}.`,
  );
}

/** What some things did, by a move like this one. */
type Journey = (things: string, move: MoveEvent, session: Session) => string;

function wayOf({ from, to }: MoveEvent): string {
  if (from.x === to.x) return to.y > from.y ? 'down' : 'up';
  return to.x > from.x ? 'right' : 'left';
}

/** For a move whose cause a listener could not guess. */
function reasoned(deed: (move: MoveEvent) => string): Journey {
  return (things, move, session) => spoken(causedBy(move.rule, `${things} ${deed(move)}`), session.pack);
}

const fellSideways = reasoned((move) => `fell ${wayOf(move)}`);

const JOURNEYS: Readonly<Record<MoveCause, Journey | null>> = {
  // The player's own step is told as a place.
  you: null,
  select: null,
  carry: (things) => `${things} rode along.`,
  push: (things) => `Pushed ${things}.`,
  pull: (things) => `Pulled ${things}.`,
  swap: (things) => `Swapped ${things}.`,
  shift: (things) => `${things} got carried along.`,
  teleport: (things) => `${things} teleported.`,
  fall: (things, move, session) =>
    wayOf(move) === 'down' ? `${things} fell.` : fellSideways(things, move, session),
  move: (things) => `${things} moved.`,
  auto: reasoned((move) => `walked ${wayOf(move)}`),
  chill: reasoned(() => 'wandered'),
  nudge: reasoned((move) => `drifted ${wayOf(move)}`),
  fear: reasoned((move) => `fled ${wayOf(move)}`),
  hold: reasoned(() => 'got carried along'),
  back: reasoned(() => 'went back'),
};

/** What did not outlast the turn is left to the telling of its end. */
function tellMoves({ session, events }: Change): string[] {
  const survivors = new Map(session.entities().map((entity) => [entity.id, entity]));
  const moves = eventsOf(events, 'move').filter(({ id }) => survivors.has(id));
  const formerKinds = new Map(eventsOf(events, 'transform').map(({ id, was }) => [id, was]));
  const kindOf = (id: number): Kind => formerKinds.get(id) ?? survivors.get(id)!;
  const yours =
    moves.find(({ cause }) => cause === 'you' || cause === 'select') ??
    moves.find(({ id }) => survivors.get(id)!.controlled);
  const journeys = Object.entries(JOURNEYS).flatMap(([cause, journey]) => {
    if (!journey) return [];
    const caused = moves.filter((move) => move.cause === cause);
    // Moves that would be told in the same words share a sentence.
    return groupBy(caused, (move) => journey('', move, session)).map((alike) => {
      const ids = new Set(alike.map(({ id }) => id));
      return capitalised(journey(listThings([...ids].map(kindOf), session.pack), alike[0], session));
    });
  });
  return yours ? [tellPlace(session, survivors.get(yours.id)!), ...journeys] : journeys;
}

function tellBroken({ session, before, after }: Change): string[] {
  return [...before.rules.keys()]
    .filter((text) => !after.rules.has(text))
    .map((text) => `Broken: ${asRead(text, session.pack)}.`);
}

function tellMade({ session, before, after }: Change): string[] {
  return [...after.rules]
    .filter(([text, cancelled]) => before.rules.get(text) !== cancelled)
    .map(([text, cancelled]) => {
      const rule = asRead(text, session.pack);
      if (cancelled) return `Cancelled: ${rule}.`;
      return before.rules.has(text) ? `Restored: ${rule}.` : `Made: ${rule}.`;
    });
}

function tellTransformed({ session, events }: Change): string[] {
  return groupBy(eventsOf(events, 'transform'), ({ name, type }) => `${type} ${name}`).map((alike) =>
    capitalised(
      `${listThings(
        alike.map(({ was }) => was),
        session.pack,
      )} turned into ${listThings(alike, session.pack)}.`,
    ),
  );
}

function tellCreated({ session, events }: Change): string[] {
  const created = eventsOf(events, 'create');
  return created.length > 0 ? [capitalised(`${listThings(created, session.pack)} appeared.`)] : [];
}

function tellBlasts({ session, events }: Change): string[] {
  return groupBy(eventsOf(events, 'blast'), ({ rule, reach }) => `${reach} ${rule}`).map((blasts) => {
    const [{ rule, reach, at }] = blasts;
    const what =
      blasts.length === 1
        ? `a blast went off at ${placeOf(at)},`
        : `${count(blasts.length, 'blast')} went off`;
    const extent = `${blasts.length === 1 ? '' : ','} reaching ${count(reach, 'cell')} each way,`;
    return spoken(causedBy(rule, reach > 0 ? what + extent : what), session.pack);
  });
}

function tellNotes({ session, events }: Change): string[] {
  return groupBy(eventsOf(events, 'note'), ({ voice }) => voice).map((notes) => {
    const [{ id, voice }] = notes;
    const player = session.entities().find((entity) => entity.id === id) ?? { name: voice, type: 'object' };
    const played = andList(new Set(notes.map(({ note }) => spokenNote(note)!)));
    const rules = new Set(notes.flatMap(({ rule }) => rule ?? []));
    return spoken(
      {
        fact: capitalised(`${listThings([player], session.pack)} played ${played}`),
        grounds: because([...rules]),
      },
      session.pack,
    );
  });
}

/** In the order of telling. */
const TELLERS: Readonly<Record<GameEvent['kind'], Teller | null>> = {
  blocked: tellBump,
  // It is told as a bump.
  stuck: null,
  'no-way': null,
  // The board that it leads to announces itself.
  enter: null,
  move: tellMoves,
  'rule-broken': tellBroken,
  'rule-made': tellMade,
  transform: tellTransformed,
  blast: tellBlasts,
  destroy: ({ session, events }) =>
    whyDestroyed(events, session.pack).map((loss) => spoken(loss, session.pack)),
  create: tellCreated,
  note: tellNotes,
  // The cursor reads a heading where it matters.
  turn: null,
  // Only the picture slides: every row and column is as it was.
  level: null,
  // A win and a setback have a card, which announces itself.
  status: null,
};

/**
 * Says who the player is once a thing has changed sides, and where the viewer heads once it has turned.
 * One that came or went has been told of already.
 */
function tellControl({ session, events, before, after }: Change): string[] {
  const created = new Set(eventsOf(events, 'create').map(({ id }) => id));
  const hasChanged = session
    .entities()
    .some(({ id, controlled }) => controlled !== before.steered.has(id) && !created.has(id));
  if (hasChanged) return readYou(session);
  if (after.viewer?.id !== before.viewer?.id) return readViewer(session);
  return after.viewer && after.viewer.heading !== before.viewer?.heading
    ? [`Heading ${after.viewer.heading}.`]
    : [];
}

function tellHolds({ session, before }: Change): string[] {
  const caught = session
    .entities()
    .filter(({ id, holder }) => holder !== null && holder !== before.holders.get(id));
  const freed = session.entities().filter(({ id, holder }) => holder === null && before.holders.has(id));
  const holderIds = new Set(caught.map(({ holder }) => holder));
  const holders = session.entities().filter(({ id }) => holderIds.has(id));
  return [
    ...(caught.length > 0
      ? [
          capitalised(
            `${listThings(holders, session.pack)} took hold of ${listThings(caught, session.pack)}.`,
          ),
        ]
      : []),
    ...(freed.length > 0 ? [capitalised(`${listThings(freed, session.pack)} came free.`)] : []),
  ];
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
  const sentences = [...Object.values(TELLERS), tellHolds, tellControl].flatMap(
    (tell) => tell?.(change) ?? [],
  );
  return sentences.join(' ') || 'Nothing moved.';
}
