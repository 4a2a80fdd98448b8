import type { GameEvent, Move } from '../../engine/index.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { iconsEntered, openIconsOf, routeTo } from '../../play/map-walk.ts';
import { Session } from '../../play/session.ts';
import { Itinerary } from '../itinerary.ts';
import { outlineOf, type PlayedPack } from '../outline.ts';
import { type Ledger, Recorder } from '../recorder.ts';
import { Trail } from '../trail.ts';
import { memoryLedger } from './memory-ledger.ts';

interface Player {
  readonly played: PlayedPack;
  readonly ledger: Ledger;
  readonly trail: Trail;
  readonly itinerary: () => Itinerary;
  /** Shows a board, and records all that is played on it. */
  readonly show: (board: Proof) => { session: Session; recorder: Recorder };
}

/** Someone new to a pack, whose progress is kept in memory. */
export function newPlayer(pack: Pack, origin: PlayedPack['origin']): Player {
  const played = { outline: outlineOf(pack), origin, name: pack.id };
  let time = 0;
  const ledger = memoryLedger(played, () => (time += 10));
  const trail = new Trail();
  return {
    played,
    ledger,
    trail,
    itinerary: () => new Itinerary(pack, played, ledger.progress(), trail),
    show(board) {
      const session = new Session(pack, board);
      const recorder = new Recorder(ledger, played, session);
      session.subscribe((change) => recorder.record(change));
      trail.shown = board.id;
      return { session, recorder };
    },
  };
}

/** Plays the moves, and gives the id that the last went in by, if any. */
export function enteredBy(session: Session, moves: readonly Move[]): string | undefined {
  let events: readonly GameEvent[] = [];
  session.subscribe((change) => (events = change.events));
  for (const move of moves) session.step(move);
  return iconsEntered(session, events).at(0)?.icon.to;
}

/** Whether the cursor, walked to the icon of this id, goes in by it. */
export function walksIn(session: Session, id: string): boolean {
  const icon = openIconsOf(session).find((each) => each.icon.to === id);
  const route = icon && routeTo(session, icon);
  return enteredBy(session, route ? [...route, 'W'] : []) === id;
}
