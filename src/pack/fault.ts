import type { Complaint } from './messages.ts';

/** The keys that lead to a value in a pack, such as `['proofs', 0, 'board']`. */
export type Path = readonly (string | number)[];

/** Something wrong with a pack's data, before it is given a place in the file. */
export interface Fault extends Complaint {
  readonly path: Path;
  /** Points at the last key of the path instead of its value. */
  readonly atKey?: boolean;
  /** How far into the value, when that is a string. */
  readonly offset?: number;
  /** The cell, when the value is a board. */
  readonly cell?: { readonly x: number; readonly y: number };
}

/** Something wrong at a place in a file's text or, without an offset, with the file as a whole. */
export interface TextFault extends Complaint {
  readonly offset?: number;
  /** The text stops being JSON or JavaScript here. */
  readonly unparsed?: boolean;
}

export function formatPath(path: Path): string {
  if (path.length === 0) return 'the pack';
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i > 0 ? `.${key}` : key)).join('');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
    data,
  );
}
