import type { Entity, GameEvent } from '../engine/index.ts';
import type { Input } from '../pack/moves.ts';
import { nativeDirection } from '../pack/palette.ts';
import { withMarks } from '../pack/roles.ts';
import { iconsEntered } from '../play/map-walk.ts';
import { Session } from '../play/session.ts';
import { buildScene } from '../scene/scene.ts';
import { FINE, PACK_AT_FAULT } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { type BoardChoice, findProof, readPackOrReport } from './pack-file.ts';
import type { Terminal } from './terminal.ts';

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

function notation({ name, type, heading, headingMatters, icon, path }: Entity): string {
  const piece = { object: name.toLowerCase(), word: name, letter: `[${name}]` }[type];
  const marks = { icon: icon && { to: icon.to, state: icon.state }, path };
  return withMarks(piece, { ...marks, heading: headingMatters ? heading : 'right' });
}

function boardLines(session: Session): string[] {
  const { width, height } = session.proof.level;
  const stacks = Array.from({ length: height }, () => Array.from({ length: width }, (): string[] => []));
  for (const entity of session.entities()) stacks[entity.y][entity.x].push(notation(entity));
  const rows = stacks.map((row) => row.map((stack) => stack.join('+') || '.'));
  const widths = rows[0].map((_, x) => Math.max(...rows.map((row) => row[x].length)));
  const aligned = rows.map((row) => row.map((cell, x) => cell.padEnd(widths[x])));
  return aligned.map((row) => row.join(' ').trimEnd());
}

/** What the last move did that the board does not show. */
interface Echoes {
  readonly notes: readonly string[];
  /** The ids behind the icons that a cursor waited on. */
  readonly enters: readonly string[];
}

function printText(session: Session, { notes, enters }: Echoes, terminal: Terminal): void {
  const mirrored = mirroredIds(session);
  for (const line of boardLines(session)) terminal.print(line);
  terminal.print();
  terminal.print(MESSAGES.status(session.status, session.turn));
  terminal.print(MESSAGES.rules(rulesInForce(session)));
  const { viewer, became } = session.levelState();
  const seer = session.entities().find(({ id }) => id === viewer);
  if (seer)
    terminal.print(
      MESSAGES.viewer(notation({ ...seer, headingMatters: false }), seer.x, seer.y, seer.heading),
    );
  if (became.length > 0) terminal.print(MESSAGES.became(became));
  if (notes.length > 0) terminal.print(MESSAGES.notes(notes));
  if (enters.length > 0) terminal.print(MESSAGES.entering(enters));
  for (const { id, name, word, x, y } of session.entities()) {
    if (word || nativeDirection(name, session.pack.palette) === null) continue;
    terminal.print(MESSAGES.facing(name.toLowerCase(), x, y, session.facingOf(id), mirrored.has(id)));
  }
}

function printJson(session: Session, echoes: Echoes, terminal: Terminal): void {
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
  terminal.json({ status, turn, rules: rulesInForce(session), entities, viewer, became, ...echoes });
}

export async function run(
  file: string,
  options: BoardChoice & { moves?: readonly Input[]; json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const pack = await readPackOrReport(file, options, terminal);
  if (pack === undefined) return PACK_AT_FAULT;
  const session = new Session(pack, findProof(pack, options));
  let events: readonly GameEvent[] = [];
  for (const input of options.moves ?? []) events = enter(session, input);
  const notes = events.flatMap((event) => (event.kind === 'note' ? event.note : []));
  const enters = iconsEntered(session, events).map(({ icon }) => icon.to);
  (options.json ? printJson : printText)(session, { notes, enters }, terminal);
  return FINE;
}
