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

export const LOAD_ADVICE = 'Check your connection and try again.';

/** What the player is told beside any page. A message takes the place of any other with its id. */
export class Messages {
  readonly troubles = signal<readonly Trouble[]>([]);
  readonly toasts = signal<readonly Toast[]>([]);
  /** A dialog that belongs to no page. */
  readonly question = signal<VNode | null>(null);

  showTrouble(trouble: Trouble): void {
    this.dismiss(trouble.id);
    this.troubles.value = [...this.troubles.value, trouble];
  }

  showToast(toast: Toast): void {
    this.dismiss(toast.id);
    this.toasts.value = [...this.toasts.value, toast];
  }

  dismiss(id: string): void {
    this.troubles.value = this.troubles.value.filter((each) => each.id !== id);
    this.toasts.value = this.toasts.value.filter((each) => each.id !== id);
  }

  /** Catches the failure of something that the player asked for, and that loads on demand. */
  readonly showLoadFailure = (): void =>
    this.showTrouble({
      id: 'load',
      title: 'Part of the game did not load',
      text: `${LOAD_ADVICE} If that fails, reload the page.`,
    });
}
