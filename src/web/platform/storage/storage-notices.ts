import { computed, signal } from '@preact/signals';
import { isFull } from './database.ts';

export interface StorageNotice {
  readonly id: string;
  readonly title: string;
  readonly text: string;
}

const NOTICES = {
  full: {
    title: 'Progress is not being saved',
    text: 'This browser’s storage is full. You can keep playing, and save a backup from Settings before you close this tab.',
  },
  refused: {
    title: 'Progress is not being saved',
    text: 'This browser refuses to store anything. You can keep playing, and save a backup from Settings before you close this tab.',
  },
  damaged: {
    title: 'A damaged save was set aside',
    text: 'It is kept as it was, and listed in Settings. Your other saves are not affected.',
  },
  newer: {
    title: 'A save from a newer version was set aside',
    text: 'It is kept as it was, and listed in Settings. Reload to get the newest version of the game.',
  },
};

type Trouble = keyof typeof NOTICES;

const troubles = signal<readonly Trouble[]>([]);
const otherAddress = signal<readonly StorageNotice[]>([]);

/** What the player should be told about storage now. */
export const storageNotices = computed((): readonly StorageNotice[] => [
  ...otherAddress.value,
  ...troubles.value.map((id) => ({ id, ...NOTICES[id] })),
]);

/** For when `miau play` could not have its usual port. */
export function reportOtherAddress(usual: string): void {
  const title = `Your usual progress is at ${usual}`;
  const text =
    'That port was taken, and a browser keeps each port’s saves apart. Stop the program that has it and start MIAU again. To take along what you win here, save a backup from Settings and import it there.';
  otherAddress.value = [{ id: 'address', title, text }];
}

export function reportTrouble(trouble: Trouble): void {
  if (!troubles.peek().includes(trouble)) troubles.value = [...troubles.peek(), trouble];
}

export function reportFailure(error: unknown): void {
  reportTrouble(isFull(error) ? 'full' : 'refused');
}

export function clearFailures(): void {
  troubles.value = troubles.peek().filter((trouble) => trouble !== 'full' && trouble !== 'refused');
}
