import type { GameEvent } from '../engine/index.ts';
import { formatBoard, formatEntity } from '../pack/format-board.ts';
import type { Input } from '../pack/moves.ts';
import { nativeDirection } from '../pack/palette.ts';
import { iconsEntered } from '../play/map-walk.ts';
import { Session } from '../play/session.ts';
import { buildScene } from '../scene/scene.ts';
import { FINE, PACK_AT_FAULT } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { type BoardChoice, findProof, readPackOrReport } from './pack-file.ts';
import type { Terminal } from './terminal.ts';
import { isTraced, type Traced, traceJson, traceLines } from './trace.ts';

export function enter(session: Session, input: Input): readonly GameEvent[] {
  if (input === 'Z') session.undo();
  else if (input === 'X') session.reset();
  else return session.step(input);
  return [];
}

function rulesInForce(session: Session): string[] {
  return [...new Set(session.rules().flatMap(({ text, cancelled }) => (cancelled ? [] : [text])))];
}

function mirroredIds(session: Session): Set<number> {
  return new Set(buildScene(session).sprites.flatMap(({ id, mirrored }) => (mirrored ? [id] : [])));
}

/** What the board does not show. All but the trace is of the last move. */
interface Echoes {
  readonly notes: readonly string[];
  /** The ids behind the icons that a cursor waited on. */
  readonly enters: readonly string[];
  readonly trace?: readonly Traced[];
}

function printText(session: Session, { notes, enters, trace }: Echoes, terminal: Terminal): void {
  const mirrored = mirroredIds(session);
  if (trace) for (const line of [...traceLines(trace), '']) terminal.print(line);
  const board = formatBoard({ level: session.proof.level, entities: () => session.entities() });
  for (const line of board.split('\n')) terminal.print(line);
  terminal.print();
  terminal.print(MESSAGES.status(session.status, session.turn));
  terminal.print(MESSAGES.rules(rulesInForce(session)));
  const { viewer, became } = session.levelState();
  const seer = session.entities().find(({ id }) => id === viewer);
  if (seer)
    terminal.print(
      MESSAGES.viewer(formatEntity({ ...seer, headingMatters: false }), seer.x, seer.y, seer.heading),
    );
  if (became.length > 0) terminal.print(MESSAGES.became(became));
  if (notes.length > 0) terminal.print(MESSAGES.notes(notes));
  if (enters.length > 0) terminal.print(MESSAGES.entering(enters));
  for (const { id, name, word, x, y } of session.entities()) {
    if (word || nativeDirection(name, session.pack.palette) === null) continue;
    terminal.print(MESSAGES.facing(name.toLowerCase(), x, y, session.facingOf(id), mirrored.has(id)));
  }
}

function printJson(session: Session, { trace, ...echoes }: Echoes, terminal: Terminal): void {
  const mirrored = mirroredIds(session);
  const entities = session.entities().map(({ id, name, word, x, y, heading, icon, path }) => {
    const role = { icon: icon && { to: icon.to, state: icon.state }, path };
    return {
      id,
      name,
      word,
      x,
      y,
      heading,
      facing: session.facingOf(id),
      mirrored: mirrored.has(id),
      ...role,
    };
  });
  const { status, turn } = session;
  const { viewer, became } = session.levelState();
  terminal.json({
    status,
    turn,
    rules: rulesInForce(session),
    entities,
    viewer,
    became,
    ...echoes,
    trace: trace?.map(traceJson),
  });
}

export async function run(
  file: string,
  options: BoardChoice & { moves?: readonly Input[]; json?: boolean; trace?: boolean },
  terminal: Terminal,
): Promise<number> {
  const pack = await readPackOrReport(file, options, terminal);
  if (pack === undefined) return PACK_AT_FAULT;
  const session = new Session(pack, findProof(pack, options));
  let events: readonly GameEvent[] = [];
  const trace: Traced[] | undefined = options.trace ? [] : undefined;
  for (const move of options.moves ?? []) {
    events = enter(session, move);
    trace?.push({ move, turn: session.turn, events: events.filter(isTraced) });
  }
  const notes = events.flatMap((event) => (event.kind === 'note' ? event.note : []));
  const enters = iconsEntered(session, events).map(({ icon }) => icon.to);
  (options.json ? printJson : printText)(session, { notes, enters, trace }, terminal);
  return FINE;
}
