import { WORKER_FILE } from '../../../save/offline.ts';
import type { Messages } from '../messages.ts';
import { cacheArt } from './cache-art.ts';

/** Registers the service worker, offers each update that it fetches, and caches the rest of the art. */
export async function runWorker(tabLock: string, messages: Messages, artFolder: string): Promise<void> {
  const { serviceWorker, locks } = navigator;
  const registration = await serviceWorker.register(WORKER_FILE);
  const updating = new AbortController();

  // A lasting toast keeps off the board, so it waits until the player leaves the proof.
  const offerUpdate = (text: string): void => {
    const action = { label: 'Update', perform: () => void update() };
    messages.showToast({ id: 'update', text, action, lasting: true });
  };
  const update = async (): Promise<void> => {
    const { held = [] } = await locks.query();
    // The new worker deletes the old version's files, which another tab may still need.
    if (held.filter(({ name }) => name === tabLock).length > 1) {
      return offerUpdate('Close the game’s other tabs, then update.');
    }
    const { waiting } = registration;
    if (!waiting) return location.reload();
    // The old worker gives way only once it has no request to answer.
    updating.abort();
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  };
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) offerUpdate('A new version of MIAU is ready.');
  };
  const watch = (): void => {
    // A successor that wants to take over at once, as that of `miau play` does, needs the old one idle too.
    if (registration.installing && registration.active) updating.abort();
    registration.installing?.addEventListener('statechange', offerIfWaiting);
  };
  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();

  const catchUp = (): void => {
    // Either fails without a network, and is tried again when that is back.
    registration.update().catch(() => {});
    cacheArt(artFolder, updating.signal).catch(() => {});
  };
  await serviceWorker.ready;
  addEventListener('online', catchUp);
  catchUp();
}
