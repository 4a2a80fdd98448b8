import { computed, signal } from '@preact/signals';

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

/** What the player should be told about storage now. */
export const storageNotices = computed((): readonly StorageNotice[] =>
  troubles.value.map((id) => ({ id, ...NOTICES[id] })),
);

export function reportTrouble(trouble: Trouble): void {
  if (!troubles.peek().includes(trouble)) troubles.value = [...troubles.peek(), trouble];
}

export function reportFailure(error: unknown): void {
  reportTrouble(error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'refused');
}

export function clearFailures(): void {
  troubles.value = troubles.peek().filter((trouble) => trouble !== 'full' && trouble !== 'refused');
}
