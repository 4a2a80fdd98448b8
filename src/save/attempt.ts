import type { Proof } from '../pack/types.ts';
import { boardFingerprint } from './fingerprint.ts';
import { fieldsOf, isMoves, type RecordFormat } from './record.ts';

/** The last unfinished play of one proof. */
export interface Attempt {
  readonly format: 1;
  /** The fingerprint of the board that it was played on. */
  readonly board: string;
  /** One letter a move. */
  readonly moves: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly time: number;
}

export const attemptFormat: RecordFormat<Attempt> = {
  version: 1,
  parse(record) {
    const { format, board, moves, time } = fieldsOf(record);
    return format === 1 && typeof board === 'string' && isMoves(moves) && typeof time === 'number'
      ? { format, board, moves, time }
      : null;
  },
  prefer: (ours, theirs) => (theirs.time > ours.time ? theirs : ours),
};

export function makeAttempt(proof: Proof, moves: readonly string[], time: number): Attempt {
  return { format: 1, board: boardFingerprint(proof), moves: moves.join(''), time };
}
