import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Problem } from '../../pack/types.ts';

/** Something went wrong. It stays until it is dismissed. */
export interface Trouble {
  readonly id: string;
  readonly title: string;
  readonly text?: string;
  readonly problems?: readonly Problem[];
}

/** One line on what was done. */
export interface Toast {
  readonly id: string;
  readonly text: string;
  readonly action?: { readonly label: string; readonly perform: () => void };
  /** It does not pass by itself, and keeps off the board. */
  readonly lasting?: boolean;
}

export const troubles = signal<readonly Trouble[]>([]);
export const toasts = signal<readonly Toast[]>([]);
/** A dialog that belongs to no screen. */
export const question = signal<VNode | null>(null);

export function dismiss(id: string): void {
  troubles.value = troubles.value.filter((each) => each.id !== id);
  toasts.value = toasts.value.filter((each) => each.id !== id);
}

/** Like a toast, it takes the place of any message with its id. */
export function showTrouble(trouble: Trouble): void {
  dismiss(trouble.id);
  troubles.value = [...troubles.value, trouble];
}

export function showToast(toast: Toast): void {
  dismiss(toast.id);
  toasts.value = [...toasts.value, toast];
}

export const LOAD_ADVICE = 'Check your connection and try again.';

/** For when code that is fetched on demand does not come. */
export function showLoadFailure(): void {
  showTrouble({
    id: 'load',
    title: 'Part of the game did not load',
    text: `${LOAD_ADVICE} If that fails, reload the page.`,
  });
}
