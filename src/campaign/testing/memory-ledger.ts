import { attemptFormat } from '../../save/attempt.ts';
import { findsFormat } from '../../save/finds.ts';
import type { PlayedPack } from '../outline.ts';
import { Progress } from '../progress.ts';
import type { Ledger } from '../recorder.ts';

/** By default its clock stands still, which must not confuse the order of records. */
export function memoryLedger(played: PlayedPack, now = (): number => 1000): Ledger {
  const [wins, attempts, finds] = [new Map(), new Map(), new Map()];
  return {
    progress: () => new Progress([played], new Map(wins), new Map(attempts), new Map(finds)),
    isLoaded: () => true,
    addWins: (place, won) => wins.set(place, won),
    addAttempts: (place, begun) =>
      attempts.set(place, attemptFormat.join(attempts.get(place) ?? begun, begun)),
    addFinds: (place, found) => finds.set(place, findsFormat.join(finds.get(place) ?? found, found)),
    clearAttempts: (place) => attempts.delete(place),
    now,
  };
}
