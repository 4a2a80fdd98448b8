import { computed } from '@preact/signals';
import type { Move } from '../../../engine/index.ts';
import type { Proof } from '../../../pack/types.ts';
import { type Attempt, attemptsOn, makeAttempt } from '../../../save/attempt.ts';
import { boardFingerprint } from '../../../save/fingerprint.ts';
import { placeOf, Progress } from '../../../save/progress.ts';
import { makeWins, type Win } from '../../../save/win.ts';
import { collection, secureSaves } from '../storage/records.ts';
import { shelf, type ShelvedPack } from './shelf.ts';

const wins = collection('wins');
const attempts = collection('attempts');
const progress = computed(() => new Progress(shelf.value, wins.byName.value, attempts.byName.value));

export function bestWin(shelved: ShelvedPack, proof: Proof): Win | undefined {
  return progress.value.bestWin(shelved, proof);
}

/** Whether the proof was won, but only on a board that has since changed. */
export function isChanged(shelved: ShelvedPack, proof: Proof): boolean {
  const win = bestWin(shelved, proof);
  return win !== undefined && win.board !== boardFingerprint(proof);
}

export function solvedCount(shelved: ShelvedPack): number {
  return shelved.pack.proofs.filter((proof) => bestWin(shelved, proof)).length;
}

export function hasBundledProgress(): boolean {
  return shelf.value.some((shelved) => shelved.origin === 'bundled' && progress.value.mayHaveAny(shelved));
}

/** Whether the proof was solved, begun or skipped. */
export function isMet(shelved: ShelvedPack, proof: Proof): boolean {
  return (bestWin(shelved, proof) ?? progress.value.attemptsOf(shelved, proof)) !== undefined;
}

export function nextToSolve(shelved: ShelvedPack): Proof | undefined {
  return progress.value.nextToSolve(shelved);
}

/** Undefined once everything is solved. A pack named to `miau play` comes first until it has been played. */
export function whereToContinue(): { played: ShelvedPack; proof: Proof; isBegun: boolean } | undefined {
  return progress.value.whereToContinue(shelf.value, ({ origin, packFile }) => origin === 'mod' && !packFile);
}

/** Later than all that is stored of the proof, even if the clock has been set back. */
function nextTime(shelved: ShelvedPack, proof: Proof): number {
  const { time = 0, skipped = 0 } = progress.peek().attemptsOf(shelved, proof) ?? {};
  return Math.max(Date.now(), time + 1, skipped + 1);
}

/** A skip is kept as an attempt with no moves, or as a mark on the attempts that there are. */
export function recordSkip(shelved: ShelvedPack, proof: Proof): void {
  if (bestWin(shelved, proof)) return;
  const time = nextTime(shelved, proof);
  const skip = makeAttempt(proof, [], time);
  void attempts.put(placeOf(shelved, proof), isMet(shelved, proof) ? { ...skip, skipped: time } : skip);
}

/** It clears the proof's attempts. */
export function recordWin(shelved: ShelvedPack, proof: Proof, moves: readonly Move[]): void {
  const place = placeOf(shelved, proof);
  void secureSaves();
  void wins.put(place, makeWins(proof, moves, Date.now()));
  for (const each of new Set([place, ...progress.peek().attemptPlaces(shelved, proof)])) {
    void attempts.remove(each);
  }
}

/** The unfinished attempts on the proof's board as it is now, the likeliest to be wanted first. */
export function savedAttempts(shelved: ShelvedPack, proof: Proof): readonly Attempt[] {
  const saved = progress.value.attemptsOf(shelved, proof);
  return saved ? attemptsOn(saved, proof) : [];
}

/** Carries on the attempt that `began` then, or else begins one. Returns when it began. */
export function recordAttempt(
  shelved: ShelvedPack,
  proof: Proof,
  moves: readonly Move[],
  began?: number,
): number {
  const time = nextTime(shelved, proof);
  void attempts.put(placeOf(shelved, proof), makeAttempt(proof, moves, time, began ?? time));
  return began ?? time;
}
