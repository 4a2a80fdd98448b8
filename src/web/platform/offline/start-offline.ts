import { OFFLINE_META } from '../../../save/offline.ts';
import type { Messages } from '../messages.ts';
import { onDemand } from '../on-demand.ts';

const serviceWorker = onDemand(() => import('./service-worker.ts'));

/** Leaves the network to the first screen. */
const HEAD_START_MILLISECONDS = 2000;

function hasServiceWorkers(): boolean {
  try {
    return navigator.serviceWorker !== undefined;
  } catch {
    // A sandboxed frame is refused even a look.
    return false;
  }
}

/** Makes the game work without a network, where the page asks for that and the browser can. */
export function startOffline(messages: Messages, artFolder: string): void {
  if (!document.querySelector(`meta[name="${OFFLINE_META}"]`) || !hasServiceWorkers()) return;
  // Each tab holds this lock for its life, so that an update can count them.
  const tabLock = `miau-tab ${new URL('./', location.href).pathname}`;
  void navigator.locks.request(tabLock, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  const start = (): void => {
    // Without a worker the game still plays online, and the next visit tries again.
    serviceWorker
      .load()
      .then(({ runWorker }) => runWorker(tabLock, messages, artFolder))
      .catch(() => {});
  };
  if (navigator.serviceWorker.controller) start();
  else addEventListener('load', () => setTimeout(start, HEAD_START_MILLISECONDS));
}
