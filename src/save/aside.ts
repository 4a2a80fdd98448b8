import { fingerprint } from './fingerprint.ts';
import { fieldsOf, type RecordFormat } from './record.ts';

const REASONS = ['damaged', 'newer', 'displaced'] as const;

/** A record that is kept but not used. It is `displaced` when an import chose another for its key. */
export interface Aside {
  readonly format: 1;
  readonly reason: (typeof REASONS)[number];
  /** Where the record belongs. */
  readonly key: string;
  readonly record: unknown;
}

export const asideFormat: RecordFormat<Aside> = {
  version: 1,
  parse(stored) {
    const { format, reason: given, key, record } = fieldsOf(stored);
    const reason = REASONS.find((known) => known === given);
    return format === 1 && reason && typeof key === 'string' ? { format, reason, key, record } : null;
  },
};

/** The key follows the content, so one record is set aside once and never lands on another. */
export function asideEntry(key: string, record: unknown, reason: Aside['reason']): [string, Aside] {
  return [`aside/${key}/${fingerprint(record)}`, { format: 1, reason, key, record }];
}

/** Why a record could not be read, given the highest version that this release knows of its kind. */
export function faultOf(record: unknown, version = 0): 'damaged' | 'newer' {
  const { format } = fieldsOf(record);
  return typeof format === 'number' && format > version ? 'newer' : 'damaged';
}
