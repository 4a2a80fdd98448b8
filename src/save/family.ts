import type { Pack, Proof } from '../pack/types.ts';
import type { Attempt } from './attempt.ts';
import { boardFingerprint } from './fingerprint.ts';
import type { Wins } from './win.ts';

/**
 * The pack id that a proof's progress is kept under. It is the pack's own, unless this very board was played
 * in another set of its family: the same file before an edit, or before ids had fingerprints.
 */
export function progressId(
  { id, family }: Pack,
  proof: Proof,
  wins: ReadonlyMap<string, Wins>,
  attempts: ReadonlyMap<string, Attempt>,
): string {
  if (family === undefined) return id;
  const board = boardFingerprint(proof);
  const relative = new RegExp(`^mod/(${family}(?:-[0-9a-f]{8})?)/${proof.id}$`);
  const find = <T>(
    records: ReadonlyMap<string, T>,
    isOnBoard: (record: T) => boolean,
  ): string | undefined => {
    for (const [name, record] of records) {
      const found = isOnBoard(record) && relative.exec(name);
      if (found) return found[1];
    }
    return undefined;
  };
  return (
    find(wins, ({ best }) => best.some((win) => win.board === board)) ??
    find(attempts, (attempt) => attempt.board === board) ??
    id
  );
}
