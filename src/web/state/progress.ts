import { signal } from '@preact/signals';
import type { Move } from '../../engine/index.ts';
import type { Proof } from '../../pack/types.ts';
import { betterWin, makeWin, parseWin, type Win } from '../../save/win.ts';
import { withDatabase } from './database.ts';
import type { ShelvedPack } from './shelf.ts';

const wins = signal<ReadonlyMap<string, Win>>(new Map());

function keyOf(shelved: ShelvedPack, proof: Proof): string {
  return `${shelved.origin}/${shelved.pack.id}/${proof.id}`;
}

export function bestWin(shelved: ShelvedPack, proof: Proof): Win | undefined {
  return wins.value.get(keyOf(shelved, proof));
}

export function solvedCount(shelved: ShelvedPack): number {
  return shelved.pack.proofs.filter((proof) => bestWin(shelved, proof)).length;
}

export function firstUnsolved(shelved: ShelvedPack): Proof | undefined {
  return shelved.pack.proofs.find((proof) => !bestWin(shelved, proof));
}

export function loadProgress(): Promise<void> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('wins');
    const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const merged = new Map(wins.value);
    keys.forEach((key, index) => {
      const stored = parseWin(records[index]);
      if (stored) merged.set(key, betterWin(stored, merged.get(key) ?? stored));
    });
    wins.value = merged;
  });
}

export function recordWin(shelved: ShelvedPack, proof: Proof, moves: readonly Move[]): Promise<void> {
  const key = keyOf(shelved, proof);
  const win = betterWin(wins.value.get(key), makeWin(proof, moves));
  wins.value = new Map(wins.value).set(key, win);
  return withDatabase(async (database) => {
    // Reading and writing in one transaction keeps another tab's better win.
    const { store, done } = database.transaction('wins', 'readwrite');
    const write = async (): Promise<void> => {
      const record = await store.get(key);
      const stored = record === undefined ? undefined : parseWin(record);
      // A record that this release cannot read is left as it is.
      if (stored !== null) await store.put(betterWin(stored, win), key);
    };
    await Promise.all([write(), done]);
  });
}
