import type { Kind } from '../engine/index.ts';
import { fieldsOf, type RecordFormat } from './record.ts';

/** The last change to a level's icon. */
export interface Becoming {
  /** One for each rule, and none for EMPTY. Null once it has been turned back. */
  readonly things: readonly Kind[] | null;
  /** In milliseconds since 1970. */
  readonly time: number;
}

/** What one proof or map has given besides wins. */
export interface Finds {
  readonly format: 1;
  /** The fingerprint of the board that it was last found on. It tells whose it is, and an edit takes nothing away. */
  readonly board: string;
  readonly bonus?: true;
  readonly became?: Becoming;
}

function isKind(value: unknown): boolean {
  const { name, type } = fieldsOf(value);
  return typeof name === 'string' && (type === 'object' || type === 'word');
}

function isBecoming(value: unknown): value is Becoming {
  const { things, time } = fieldsOf(value);
  return typeof time === 'number' && (things === null || (Array.isArray(things) && things.every(isKind)));
}

/** Of two at one time, the same wins in whichever order they are joined. */
function latestOf(...changes: (Becoming | undefined)[]): Becoming | undefined {
  const text = ({ things }: Becoming): string => JSON.stringify(things);
  return changes
    .filter((change) => change !== undefined)
    .sort((a, b) => b.time - a.time || (text(a) < text(b) ? -1 : 1))[0];
}

export const findsFormat = {
  version: 1,
  parse(record: unknown): Finds | null {
    const { format, board, bonus, became } = fieldsOf(record);
    if (format !== 1 || typeof board !== 'string' || (bonus !== undefined && bonus !== true)) return null;
    if (became !== undefined && !isBecoming(became)) return null;
    return { format, board, ...(bonus && { bonus }), ...(became && { became }) };
  },
  /** A bonus is for good, and the later change stands. */
  join(earlier: Finds, later: Finds): Finds {
    const bonus = earlier.bonus ?? later.bonus;
    const became = latestOf(earlier.became, later.became);
    const isNews = bonus !== earlier.bonus || became?.time !== earlier.became?.time;
    return {
      format: 1,
      board: (isNews ? later : earlier).board,
      ...(bonus && { bonus }),
      ...(became && { became }),
    };
  },
} satisfies RecordFormat<Finds>;
