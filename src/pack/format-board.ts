import type { Entity, Level } from '../engine/index.ts';
import { withMarks } from './roles.ts';

/** A `Simulation` is one. */
interface BoardInPlay {
  readonly level: Level;
  entities(): readonly Entity[];
}

/** Such as `rock`, `ROCK` or `[R]`. */
export function formatKind({ name, type }: Pick<Entity, 'name' | 'type'>): string {
  return { object: name.toLowerCase(), word: name, letter: `[${name}]` }[type];
}

/** It has a heading only where a rule uses one. */
export function formatEntity(entity: Entity): string {
  const { heading, headingMatters, icon, path } = entity;
  const marks = { icon: icon && { to: icon.to, state: icon.state }, path };
  return withMarks(formatKind(entity), { ...marks, heading: headingMatters ? heading : 'right' });
}

/** The board as it stands, in the notation of packs, with its columns aligned. */
export function formatBoard(board: BoardInPlay): string {
  const { width, height } = board.level;
  const stacks = Array.from({ length: height }, () => Array.from({ length: width }, (): string[] => []));
  for (const entity of board.entities()) stacks[entity.y][entity.x].push(formatEntity(entity));
  const rows = stacks.map((row) => row.map((stack) => stack.join('+') || '.'));
  const widths = rows[0].map((_, x) => Math.max(...rows.map((row) => row[x].length)));
  const aligned = rows.map((row) => row.map((cell, x) => cell.padEnd(widths[x])));
  return aligned.map((row) => row.join(' ').trimEnd()).join('\n');
}
