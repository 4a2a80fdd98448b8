import { CHUNK_COUNT } from '../../../render/art-chunks.ts';
import { ART_CACHE } from '../../../save/offline.ts';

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
export async function cacheArt(chunkFolder: string, stop: AbortSignal): Promise<void> {
  await navigator.locks.request(ART_CACHE, () => fill(chunkFolder, stop));
}
