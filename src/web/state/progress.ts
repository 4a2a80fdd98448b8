import type { Move } from '../../engine/index.ts';
import type { Proof } from '../../pack/types.ts';
import { makeAttempt } from '../../save/attempt.ts';
import { progressId } from '../../save/family.ts';
import { boardFingerprint } from '../../save/fingerprint.ts';
import { makeWins, type Win, winFor } from '../../save/win.ts';
import { collection, savesLoaded, secureSaves } from './records.ts';
import type { ShelvedPack } from './shelf.ts';

const wins = collection('wins');
const attempts = collection('attempts');

function nameOf(shelved: ShelvedPack, proof: Proof): string {
  const id = progressId(shelved.pack, proof, wins.byName.value, attempts.byName.value);
  return `${shelved.origin}/${id}/${proof.id}`;
}

export function bestWin(shelved: ShelvedPack, proof: Proof): Win | undefined {
  const stored = wins.byName.value.get(nameOf(shelved, proof));
  return stored && winFor(stored, proof);
}

/** Whether the proof was won, but only on a board that has since changed. */
export function isChanged(shelved: ShelvedPack, proof: Proof): boolean {
  const win = bestWin(shelved, proof);
  return win !== undefined && win.board !== boardFingerprint(proof);
}

export function solvedCount(shelved: ShelvedPack): number {
  return shelved.pack.proofs.filter((proof) => bestWin(shelved, proof)).length;
}

function firstUnsolved(shelved: ShelvedPack): Proof | undefined {
  return shelved.pack.proofs.find((proof) => !bestWin(shelved, proof));
}

export function hasBundledWins(): boolean {
  return [...wins.byName.value.keys()].some((name) => name.startsWith('bundled/'));
}

/** Whether the proof was solved, begun or skipped. */
export function isMet(shelved: ShelvedPack, proof: Proof): boolean {
  const name = nameOf(shelved, proof);
  return wins.byName.value.has(name) || attempts.byName.value.has(name);
}

/** A skip is kept as an attempt with no moves. */
export function recordSkip(shelved: ShelvedPack, proof: Proof): void {
  if (!savesLoaded.value || isMet(shelved, proof)) return;
  void attempts.put(nameOf(shelved, proof), makeAttempt(proof, [], Date.now()));
}

/** The first unsolved proof past the furthest win or, failing that, the first that was passed over. */
export function nextToSolve(shelved: ShelvedPack): Proof | undefined {
  const { proofs } = shelved.pack;
  return proofs[proofs.findLastIndex((proof) => bestWin(shelved, proof)) + 1] ?? firstUnsolved(shelved);
}

export function recordWin(shelved: ShelvedPack, proof: Proof, moves: readonly Move[]): void {
  void secureSaves();
  void wins.put(nameOf(shelved, proof), makeWins(proof, moves));
}

/** The moves of the last unfinished attempt. There are none if the board has changed since. */
export function lastAttempt(shelved: ShelvedPack, proof: Proof): readonly Move[] {
  const attempt = attempts.byName.value.get(nameOf(shelved, proof));
  return attempt?.board === boardFingerprint(proof) ? (attempt.moves.split('') as Move[]) : [];
}

/** With no moves, it forgets the attempt. */
export function recordAttempt(shelved: ShelvedPack, proof: Proof, moves: readonly Move[]): void {
  const name = nameOf(shelved, proof);
  void (moves.length > 0 ? attempts.put(name, makeAttempt(proof, moves, Date.now())) : attempts.remove(name));
}
