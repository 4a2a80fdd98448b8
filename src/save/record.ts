/** How one kind of record is read and merged. Every record is plain JSON with a `format` number. */
export interface RecordFormat<Value> {
  /** The highest `format` that this release writes. */
  readonly version: number;
  /** Null for a record that is damaged or from a later release. */
  parse(record: unknown): Value | null;
  /** For records that add up. Every write is joined with what another tab may have stored. */
  join?(earlier: Value, later: Value): Value;
  /** The parts of a value that a join has dropped, and that an import sets aside. */
  leftOut?(value: Value, joined: Value): readonly Value[];
  /** For the others: which of two stays when a backup is imported. The default is ours. */
  prefer?(ours: Value, theirs: Value): Value;
}

export function fieldsOf(record: unknown): Readonly<Record<string, unknown>> {
  return (record ?? {}) as Record<string, unknown>;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
