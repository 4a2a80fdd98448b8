import type { Checker } from '../checker.ts';
import { MAX_PACK_BYTES } from '../limits.ts';
import type { Pack } from '../types.ts';
import { capitalised, megabytes } from '../../text/index.ts';

/** A file's text, with any BOM and its own line endings, and the pack that it loads as. Every edit keeps that true. */
export interface WrittenPack {
  readonly source: string;
  readonly file: string;
  readonly pack: Pack;
}

/** An edit that cannot be made. Its message is a sentence for the author. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(reason: string) {
    super(`${capitalised(reason)}${/[.?]$/.test(reason) ? '' : '.'}`);
  }
}

/** A refusal that a plain copy of the pack would not meet. */
export class ComputedRefusal extends Refusal {}

export function computed(what: string): Refusal {
  return new ComputedRefusal(
    `${what} is computed by code. Change it in the source, or make a plain copy there`,
  );
}

export function refuseFaults({ faults, slips }: Checker): void {
  const [fault] = [...faults, ...slips];
  if (fault) throw new Refusal(fault.message);
}

export function rewritten({ file }: WrittenPack, source: string, pack: Pack): WrittenPack {
  // A UTF-16 unit takes at most three bytes.
  if (source.length * 3 > MAX_PACK_BYTES && new TextEncoder().encode(source).length > MAX_PACK_BYTES) {
    throw new Refusal(`the file would be larger than ${megabytes(MAX_PACK_BYTES)}`);
  }
  return { source, file, pack };
}

/** Compares plain data, whatever the order of its keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => sameData(Reflect.get(a, key), Reflect.get(b, key)))
  );
}
