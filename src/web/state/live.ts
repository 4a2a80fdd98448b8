import { batch, signal } from '@preact/signals';
import type { Pack, Problem } from '../../pack/types.ts';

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

/** Follows the packs that `miau play` serves. On a static host there are none. */
export function followLivePacks(): void {
  const url = document.querySelector<HTMLMetaElement>('meta[name="miau-live"]')?.content;
  if (!url) return;
  liveConnection.value = 'waiting';
  const stream = new EventSource(url);
  stream.addEventListener('message', (event) => receive(JSON.parse(event.data) as LiveMessage));
  stream.addEventListener('error', () => (liveConnection.value = 'lost'));
}
