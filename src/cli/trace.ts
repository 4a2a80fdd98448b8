import type { GameEvent } from '../engine/index.ts';
import { formatKind } from '../pack/format-board.ts';
import type { Input } from '../pack/moves.ts';
import { MESSAGES } from './messages.ts';

type ThingEvent = Extract<GameEvent, { kind: 'create' | 'transform' | 'destroy' }>;

/** One input of `miau run`, and what came of it. */
export interface Traced {
  readonly move: Input;
  /** The moves that stand after it. */
  readonly turn: number;
  readonly events: readonly GameEvent[];
}

const TRACED_KINDS = new Set(['rule-made', 'rule-broken', 'create', 'transform', 'destroy', 'status']);

/** A long run keeps only these, since most events are steps. */
export function isTraced({ kind }: GameEvent): boolean {
  return TRACED_KINDS.has(kind);
}

function thingJson(event: ThingEvent): object {
  const { id, name, type, at, rule } = event;
  const how =
    event.kind === 'transform'
      ? { was: { name: event.was.name, word: event.was.type !== 'object' } }
      : { cause: event.cause };
  return { id, name, word: type !== 'object', x: at.x, y: at.y, ...how, rule };
}

export function traceJson({ move, turn, events }: Traced): object {
  const rules = (kind: 'rule-made' | 'rule-broken'): string[] =>
    events.flatMap((event) => (event.kind === kind ? event.rule : []));
  const things = (kind: ThingEvent['kind']): object[] =>
    events.flatMap((event) => (event.kind === kind ? thingJson(event) : []));
  return {
    move,
    turn,
    made: rules('rule-made'),
    broke: rules('rule-broken'),
    created: things('create'),
    transformed: things('transform'),
    destroyed: things('destroy'),
  };
}

function describe(event: GameEvent): string | undefined {
  switch (event.kind) {
    case 'rule-made':
      return MESSAGES.traceMade(event.rule);
    case 'rule-broken':
      return MESSAGES.traceBroke(event.rule);
    case 'create':
      return MESSAGES.traceCreated(formatKind(event), event.at, event.rule ?? event.cause);
    case 'transform':
      return MESSAGES.traceTransformed(formatKind(event.was), formatKind(event), event.at, event.rule);
    case 'destroy':
      return MESSAGES.traceDestroyed(formatKind(event), event.at, event.rule ?? event.cause);
    case 'status':
      return MESSAGES.traceEnded(event.status, event.rule);
    default:
      return undefined;
  }
}

/** A line for each change, in order. Moves are numbered as they were given, undone or not. */
export function traceLines(trace: readonly Traced[]): string[] {
  const lines = trace.flatMap(({ move, turn, events }, index) => {
    const changes =
      move === 'Z' || move === 'X'
        ? [MESSAGES.traceWentBack(turn)]
        : events.flatMap((event) => describe(event) ?? []);
    return changes.map((change) => MESSAGES.traced(index + 1, move, change));
  });
  return lines.length > 0 ? lines : [MESSAGES.nothingTraced()];
}
