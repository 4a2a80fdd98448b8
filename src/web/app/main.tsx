// The game's entry.
import '../ui/base.css';
import { computed } from '@preact/signals';
import art from 'virtual:emoji-art';
import openings from 'virtual:pack-openings';
import { unfoldPack } from '../../save/folded-pack.ts';
import { storePackFile } from '../features/mods/entries.tsx';
import { worldPages } from '../pages/in-world.tsx';
import { startOffline } from '../platform/offline/start-offline.ts';
import { derived, onDemand } from '../platform/on-demand.ts';
import { arrangeShelf, bundledSource } from '../platform/shelf/shelf.ts';
import { Game, packPage } from './game.tsx';
import { start } from './start.tsx';

/** The first proof has the network to itself for this long. */
const HEAD_START_MILLISECONDS = 1500;

/** What `miau play` has written into the page. A static host writes nothing. */
function fromServer(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

const reader = onDemand(() => import('../platform/workers/read-pack-file.ts'));
const wholePacks = onDemand(async () => (await import('virtual:bundled-packs')).default.map(unfoldPack));
const bundled = openings.map((opening, index) =>
  bundledSource(
    opening,
    derived(wholePacks, (packs) => packs[index]),
  ),
);

const liveAddress = fromServer('miau-live');
const live = liveAddress
  ? onDemand(async () => new (await import('../platform/shelf/live-packs.ts')).LivePacks(liveAddress))
  : undefined;
live?.prefetch();

const { messages, navigation, graphics } = start({
  edition: {
    homeLabel: 'All packs',
    packChecks: {
      // It rejects if the sandbox itself fails, which is no fault of the pack's.
      async checkPack(source, file) {
        const { readPackFile } = await reader.load();
        return (await readPackFile(new File([source], file))).packFile?.pack ?? null;
      },
    },
    addPackFile: storePackFile,
  },
  art,
  shelf(saves) {
    const added = saves.collection('packs').byName;
    return computed(() => arrangeShelf(live?.value?.packs.value ?? [], bundled, added.value));
  },
  view: <Game live={live} usualAddress={fromServer('miau-usual-address')} />,
});

// A proof leads on to the next, to its map or to its pack's list.
function fetchAhead(): void {
  wholePacks.prefetch();
  worldPages.prefetch();
  graphics.wayMark.prefetch();
  packPage.prefetch();
}
navigation.route.subscribe(({ page }) => {
  if (page === 'play') void graphics.fontReady.then(() => setTimeout(fetchAhead, HEAD_START_MILLISECONDS));
});
startOffline(messages, art.chunkFolder);
