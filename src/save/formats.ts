import { asideFormat } from './aside.ts';
import { attemptFormat } from './attempt.ts';
import { draftFormat } from './draft.ts';
import { findsFormat } from './finds.ts';
import { installedPackFormat } from './installed-pack.ts';
import type { RecordFormat } from './record.ts';
import { winsFormat } from './win.ts';

/** Each kind of record in the database. A record's key is its kind, a slash and its name. */
export const FORMATS = {
  wins: winsFormat,
  attempts: attemptFormat,
  finds: findsFormat,
  packs: installedPackFormat,
  drafts: draftFormat,
  aside: asideFormat,
};

export type Kind = keyof typeof FORMATS;

export type ValueOf<K extends Kind> = NonNullable<ReturnType<(typeof FORMATS)[K]['parse']>>;

export function splitKey(key: string): [kind: string, name: string] {
  const [kind, ...name] = key.split('/');
  return [kind, name.join('/')];
}

/** Undefined for a kind that only a later release knows. */
export function formatOf(key: string): RecordFormat<unknown> | undefined {
  const [kind] = splitKey(key);
  return Object.hasOwn(FORMATS, kind) ? FORMATS[kind as Kind] : undefined;
}
