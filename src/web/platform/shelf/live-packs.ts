import { batch, signal } from '@preact/signals';
import type { Pack, Problem } from '../../../pack/types.ts';

interface LiveMessage {
  readonly packs: readonly Pack[];
  readonly problems: readonly Problem[];
}

const ASK_MILLISECONDS = 600;

/** Resolves when it is time to ask again. A browser slows the timers of a hidden tab, so showing it ends the wait. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      document.removeEventListener('visibilitychange', end);
      resolve();
    };
    document.addEventListener('visibilitychange', end);
    setTimeout(end, ASK_MILLISECONDS);
  });
}

/** The packs that `miau play` serves, which reload as their files change. */
export class LivePacks {
  readonly packs = signal<readonly Pack[]>([]);
  readonly problems = signal<readonly Problem[]>([]);
  readonly connection = signal<'waiting' | 'open' | 'lost'>('waiting');

  constructor(url: string) {
    void this.#poll(url);
  }

  async #poll(url: string): Promise<never> {
    let version = '';
    for (;;) {
      try {
        const response = await fetch(url, { cache: 'no-store', headers: { 'If-None-Match': version } });
        if (response.status !== 304) this.#receive((await response.json()) as LiveMessage);
        version = response.headers.get('ETag') ?? '';
        this.connection.value = 'open';
      } catch {
        this.connection.value = 'lost';
      }
      await pause();
    }
  }

  #receive({ packs, problems }: LiveMessage): void {
    // While a file is broken, the last good version of its pack stays playable.
    const kept = problems.some((problem) => problem.severity === 'error') ? this.packs.value : [];
    batch(() => {
      this.packs.value = [...new Map([...kept, ...packs].map((pack) => [pack.id, pack])).values()];
      this.problems.value = problems;
      this.connection.value = 'open';
    });
  }
}
