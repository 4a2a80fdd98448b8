import type { Proof } from '../pack/types.ts';
import { boardFingerprint } from './fingerprint.ts';
import { countMoves, formatFor, isMoves } from './moves.ts';
import { fieldsOf, type RecordFormat } from './record.ts';

export interface Win {
  /** The fingerprint of the board that it was won on. */
  readonly board: string;
  readonly moves: string;
}

/** One proof's wins. Moves on different boards cannot be compared, so each board keeps its shortest. */
export interface Wins {
  readonly format: 1 | 2;
  /** In the order in which the boards were first won. Never empty. */
  readonly best: readonly Win[];
  /** When the proof was last won, in milliseconds since 1970. */
  readonly time?: number;
}

function isWin(value: unknown): value is Win {
  const { board, moves } = fieldsOf(value);
  return typeof board === 'string' && isMoves(moves);
}

export const winsFormat = {
  version: 2,
  parse(record: unknown): Wins | null {
    const { format, best, time } = fieldsOf(record);
    return (format === 1 || format === 2) && Array.isArray(best) && best.length > 0 && best.every(isWin)
      ? { format, best, ...(typeof time === 'number' && { time }) }
      : null;
  },
  join(earlier: Wins, later: Wins): Wins {
    const best = new Map<string, Win>();
    for (const win of [...earlier.best, ...later.best]) {
      const rival = best.get(win.board);
      if (!rival || countMoves(win.moves) < countMoves(rival.moves)) best.set(win.board, win);
    }
    const time = Math.max(earlier.time ?? 0, later.time ?? 0);
    const kept = [...best.values()];
    return { format: formatFor(kept), best: kept, ...(time > 0 && { time }) };
  },
} satisfies RecordFormat<Wins>;

export function makeWins(proof: Proof, moves: readonly string[], time?: number): Wins {
  const best = [{ board: boardFingerprint(proof), moves: moves.join('') }];
  return { format: formatFor(best), best, time };
}

/** The win on this board or, failing that, on the last board that was won. */
export function winFor({ best }: Wins, board: string): Win {
  return best.find((win) => win.board === board) ?? best.at(-1)!;
}
