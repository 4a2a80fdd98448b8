import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { EditCopyButton, EditMapButton } from '../features/editor/entries.tsx';
import { SettingsDialog } from '../features/settings/settings-dialog.tsx';
import { ShareButton } from '../features/share/entries.tsx';
import { HomePage } from '../pages/home-page.tsx';
import { InPack } from '../pages/in-pack.tsx';
import { type OnDemand, onDemand } from '../platform/on-demand.ts';
import type { Route } from '../platform/route.ts';
import type { LivePacks } from '../platform/shelf/live-packs.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Loaded } from '../ui/loaded.tsx';
import { LoadedScreen, MessageScreen } from '../ui/message-screen.tsx';
import { useServices } from '../ui/use-services.ts';
import { DropZone } from './drop-zone.tsx';
import { Notices } from './notices.tsx';

export const packPage = onDemand(() =>
  Promise.all([import('../pages/pack-page.tsx'), import('../pages/pack-actions.tsx')]),
);
const serverNotices = onDemand(() => import('./server-notices.tsx'));
const sharedPage = onDemand(() => import('../pages/shared-page.tsx'));
const draftsPage = onDemand(() => import('../pages/drafts-page.tsx'));
const editorPage = onDemand(() => import('../pages/editor-page.tsx'));

/** A static host gives neither. */
interface GameProps {
  /** The packs that were named to `miau play`. */
  live?: OnDemand<LivePacks>;
  /** Given when `miau play` could not have its usual port. */
  usualAddress?: string;
}

function ProofTools({ session }: { session: Session }): VNode {
  return (
    <>
      <ShareButton session={session} />
      <EditCopyButton session={session} />
    </>
  );
}

function PackRoute({ shelved }: { shelved: ShelvedPack }): VNode {
  // The page would ask for its boards only once its own code had come.
  useLayoutEffect(() => shelved.whole.prefetch(), []);
  return (
    <LoadedScreen part={packPage}>
      {([{ PackPage }, { PackActions }]) => <PackPage shelved={shelved} Actions={PackActions} />}
    </LoadedScreen>
  );
}

function OnShelf({ at }: { at: Route & { pack: string } }): VNode | false {
  const slug = at.pack;
  const { shelf, saves } = useServices();
  const shelved = shelf.value.find((each) => each.slug === slug);
  if (!shelved) {
    // Until the saves are here, it may be a pack that was added.
    return (
      saves.loaded.value && (
        <MessageScreen title="No such pack">{`There is no pack called “${slug}”.`}</MessageScreen>
      )
    );
  }
  return (
    <InPack
      shelved={shelved}
      at={at}
      Tools={ProofTools}
      MapTools={EditMapButton}
      WinTools={ShareButton}
      list={<PackRoute shelved={shelved} />}
      missing={(id) => (
        <MessageScreen title="No such proof" shelved={shelved}>
          {`${shelved.outline.title} has no proof called “${id}”.`}
        </MessageScreen>
      )}
    />
  );
}

function CurrentPage({ live }: GameProps): VNode | false {
  const { navigation, saves } = useServices();
  const at = navigation.route.value;
  // A mod that is on its way may take the address of a bundled pack.
  const withPacks = (page: VNode): VNode =>
    live ? (
      <LoadedScreen part={live}>{({ connection }) => connection.value !== 'waiting' && page}</LoadedScreen>
    ) : (
      page
    );
  switch (at.page) {
    case 'home':
      return withPacks(<HomePage />);
    case 'pack':
    case 'list':
    case 'play':
      return withPacks(<OnShelf at={at} />);
    case 'shared':
      return (
        <LoadedScreen part={sharedPage}>
          {({ SharedPage }) => <SharedPage payload={at.payload} />}
        </LoadedScreen>
      );
    case 'drafts':
      return (
        saves.loaded.value && (
          <LoadedScreen part={draftsPage}>{({ DraftsPage }) => <DraftsPage />}</LoadedScreen>
        )
      );
    case 'editor':
      return (
        saves.loaded.value && (
          <LoadedScreen part={editorPage}>{({ EditorPage }) => <EditorPage name={at.draft} />}</LoadedScreen>
        )
      );
    case 'unknown':
      return <MessageScreen title="Nothing is here">This address is not part of the game.</MessageScreen>;
  }
}

/** A boundary catches only what is thrown below it, so it does nothing else. */
function GuardedPage({ live }: GameProps): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (!error) return <CurrentPage live={live} />;
  const cause = error instanceof Error ? error.message : 'The cause is unknown.';
  return <MessageScreen title="This screen could not be shown">{cause}</MessageScreen>;
}

export function Game({ live, usualAddress }: GameProps): VNode {
  return (
    <>
      <GuardedPage key={JSON.stringify(useServices().navigation.route.value)} live={live} />
      <Notices>
        {(live ?? usualAddress) && (
          <Loaded part={serverNotices} failed={() => null}>
            {({ ServerNotices }) => <ServerNotices live={live?.value} usualAddress={usualAddress} />}
          </Loaded>
        )}
      </Notices>
      <SettingsDialog />
      <DropZone />
    </>
  );
}
