import { batch, signal } from '@preact/signals';
import type { Pack, Problem } from '../../../pack/types.ts';

interface LiveMessage {
  readonly packs: readonly Pack[];
  readonly problems: readonly Problem[];
}

export const livePacks = signal<readonly Pack[]>([]);
export const liveProblems = signal<readonly Problem[]>([]);
export const liveConnection = signal<'none' | 'waiting' | 'open' | 'lost'>('none');

function receive({ packs, problems }: LiveMessage): void {
  // While a file is broken, the last good version of its pack stays playable.
  const kept = problems.some((problem) => problem.severity === 'error') ? livePacks.value : [];
  batch(() => {
    livePacks.value = [...new Map([...kept, ...packs].map((pack) => [pack.id, pack])).values()];
    liveProblems.value = problems;
    liveConnection.value = 'open';
  });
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

async function poll(url: string): Promise<never> {
  let version = '';
  for (;;) {
    try {
      const response = await fetch(url, { cache: 'no-store', headers: { 'If-None-Match': version } });
      if (response.status !== 304) receive((await response.json()) as LiveMessage);
      version = response.headers.get('ETag') ?? '';
      liveConnection.value = 'open';
    } catch {
      liveConnection.value = 'lost';
    }
    await pause();
  }
}

/** Follows the packs that `miau play` serves. On a static host there are none. */
export function followLivePacks(): void {
  const url = document.querySelector<HTMLMetaElement>('meta[name="miau-live"]')?.content;
  if (!url) return;
  liveConnection.value = 'waiting';
  void poll(url);
}
