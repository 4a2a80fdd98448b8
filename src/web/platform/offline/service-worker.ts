import { CHUNK_COUNT } from '../../../render/art-chunks.ts';
import { ART_CACHE, WORKER_FILE } from '../../../save/offline.ts';
import type { Messages } from '../messages.ts';

const PAUSE_MILLISECONDS = 150;

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

async function fill(chunkFolder: string, stop: AbortSignal): Promise<void> {
  const cache = await caches.open(ART_CACHE);
  const folder = new URL(`${chunkFolder}/`, location.href).href;
  const anyVersion = new URL('../', folder).href;
  const held = new Set((await cache.keys()).map(({ url }) => url));
  for (const url of held) if (url.startsWith(anyVersion) && !url.startsWith(folder)) await cache.delete(url);
  for (let index = 0; index < CHUNK_COUNT && !savesData() && !stop.aborted; index++) {
    const url = `${folder}${index}.json`;
    if (held.has(url)) continue;
    await cache.add(new Request(url, { priority: 'low' }));
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  }
}

/** Fetches the artwork that is not cached yet: a file at a time, and in one tab at a time. */
async function cacheArt(chunkFolder: string, stop: AbortSignal): Promise<void> {
  await navigator.locks.request(ART_CACHE, () => fill(chunkFolder, stop));
}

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
