import type { Entity, GameEvent } from '../engine/index.ts';
import type { Input } from '../pack/moves.ts';
import { nativeDirection } from '../pack/palette.ts';
import { Session } from '../play/session.ts';
import { buildScene } from '../scene/scene.ts';
import { FINE, PACK_AT_FAULT } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { findProof, readPackOrReport } from './pack-file.ts';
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

function notation({ name, type, heading, headingMatters }: Entity): string {
  const piece = { object: name.toLowerCase(), word: name, letter: `[${name}]` }[type];
  return headingMatters ? `${piece}:${heading}` : piece;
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

function printText(session: Session, notes: readonly string[], terminal: Terminal): void {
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
  for (const { id, name, word, x, y } of session.entities()) {
    if (word || nativeDirection(name, session.pack.palette) === null) continue;
    terminal.print(MESSAGES.facing(name.toLowerCase(), x, y, session.facingOf(id), mirrored.has(id)));
  }
}

function printJson(session: Session, notes: readonly string[], terminal: Terminal): void {
  const mirrored = mirroredIds(session);
  const entities = session.entities().map(({ id, name, word, x, y, heading }) => {
    return { id, name, word, x, y, heading, facing: session.facingOf(id), mirrored: mirrored.has(id) };
  });
  const { status, turn } = session;
  const { viewer, became } = session.levelState();
  terminal.json({ status, turn, rules: rulesInForce(session), entities, viewer, became, notes });
}

export async function run(
  file: string,
  options: { proof: string; moves?: readonly Input[]; json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const pack = await readPackOrReport(file, options, terminal);
  if (pack === undefined) return PACK_AT_FAULT;
  const session = new Session(pack, findProof(pack, options.proof));
  let events: readonly GameEvent[] = [];
  for (const input of options.moves ?? []) events = enter(session, input);
  const notes = events.flatMap((event) => (event.kind === 'note' ? event.note : []));
  if (options.json) printJson(session, notes, terminal);
  else printText(session, notes, terminal);
  return FINE;
}
