import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { HOME_ADDRESS } from '../platform/route.ts';
import { fetchWholePacks } from '../platform/shelf/bundled-packs.ts';
import { HOME_LABEL } from '../platform/shelf/shelf.ts';
import { Link } from '../ui/link.tsx';
import { dismiss, showToast } from '../platform/messages.ts';
import { NotLoaded, type Retry } from '../ui/not-loaded.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { HomeScreen } from '../pages/home-page.tsx';
import { Screen } from '../ui/screen.tsx';

function NotLoadedScreen({ retry }: { retry: Retry }): VNode {
  const title = 'Not loaded';
  return (
    <Screen class="message-screen" title={title}>
      <h1>{title}</h1>
      <NotLoaded what="This screen" retry={retry} />
      <Link class="button" to={HOME_ADDRESS}>
        {HOME_LABEL}
      </Link>
    </Screen>
  );
}

/** The first proofs, added packs and the editor can still be reached. */
function PartialHome({ retry }: { retry: Retry }): VNode {
  useLayoutEffect(() => {
    const id = 'whole-packs';
    const action = { label: 'Try again', perform: retry.perform };
    showToast({
      id,
      text: 'Some proofs did not load, so their wins are not counted here.',
      action,
      lasting: true,
    });
    return () => dismiss(id);
  }, [retry]);
  return <HomeScreen />;
}

/** Shows nothing, since the screen that it waits for takes its place once the packs have come. */
async function awaitWholePacks(): Promise<ComponentType> {
  await fetchWholePacks();
  return () => null;
}

export const AwaitingPacks = onDemand(awaitWholePacks, NotLoadedScreen);
export const HomeAwaitingPacks = onDemand(awaitWholePacks, PartialHome);

export const SharedScreen = onDemand<{ payload: string }>(
  async () => (await import('../pages/shared-page.tsx')).SharedScreen,
  NotLoadedScreen,
);
export const DraftsScreen = onDemand<object>(
  async () => (await import('../pages/drafts-page.tsx')).DraftsPage,
  NotLoadedScreen,
);
export const EditorScreen = onDemand<{ name: string }>(
  async () => (await import('../pages/editor-page.tsx')).EditorPage,
  NotLoadedScreen,
);
