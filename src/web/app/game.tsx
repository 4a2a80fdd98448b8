import type { VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { fontReady } from '../platform/graphics/font.ts';
import { DropZone } from './drop-zone.tsx';
import { HomeScreen } from '../pages/home-page.tsx';
import {
  AwaitingPacks,
  DraftsScreen,
  EditorScreen,
  HomeAwaitingPacks,
  SharedScreen,
} from './late-screens.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { Notices } from './notices.tsx';
import { PackScreen } from '../pages/pack-page.tsx';
import { ProofScreen } from '../pages/proof-page.tsx';
import { SettingsDialog } from '../features/settings/settings-dialog.tsx';
import { fetchWholePacks, hasWholePacks } from '../platform/shelf/bundled-packs.ts';
import { liveConnection } from '../platform/shelf/live.ts';
import { route } from '../platform/navigation.ts';
import { hasBundledProgress } from '../platform/shelf/progress.ts';
import { savesLoaded } from '../platform/storage/records.ts';
import { shelf } from '../platform/shelf/shelf.ts';

/** The first proof has the network to itself for this long. */
const HEAD_START_MILLISECONDS = 1500;

function CurrentScreen(): VNode | null {
  const at = route.value;
  useEffect(() => {
    // If this fails, the screen that needs them tries again.
    const fetchAhead = (): void => void fetchWholePacks().catch(() => {});
    if (at.screen === 'play') void fontReady.then(() => setTimeout(fetchAhead, HEAD_START_MILLISECONDS));
  }, []);
  if (at.screen === 'shared') return <SharedScreen payload={at.payload} />;
  if (at.screen === 'drafts') return savesLoaded.value ? <DraftsScreen /> : null;
  if (at.screen === 'editor') return savesLoaded.value ? <EditorScreen name={at.draft} /> : null;
  // A mod that is on its way may take the address of a bundled pack.
  if (liveConnection.value === 'waiting') return null;
  if (at.screen === 'home')
    return !hasBundledProgress() || hasWholePacks() ? <HomeScreen /> : <HomeAwaitingPacks />;
  if (at.screen === 'unknown') {
    return <MessageScreen title="Nothing is here">This address is not part of the game.</MessageScreen>;
  }

  const shelved = shelf.value.find(({ slug }) => slug === at.pack);
  // It may be a pack that was added.
  if (!shelved && !savesLoaded.value) return null;
  if (!shelved)
    return <MessageScreen title="No such pack">There is no pack called “{at.pack}”.</MessageScreen>;
  const { proofs } = shelved.pack;
  // A proof is playable once the one that it leads to is here too.
  const isAtHand =
    proofs.length === shelved.size ||
    (at.screen === 'play' && proofs.slice(0, -1).some(({ id }) => id === at.proof));
  if (!isAtHand && !hasWholePacks()) return <AwaitingPacks />;
  if (at.screen === 'pack') return <PackScreen shelved={shelved} />;

  const proof = proofs.find(({ id }) => id === at.proof);
  if (proof) return <ProofScreen shelved={shelved} proof={proof} />;
  return (
    <MessageScreen title="No such proof" shelved={shelved}>
      {shelved.pack.title} has no proof called “{at.proof}”.
    </MessageScreen>
  );
}

/** A boundary catches only what is thrown below it, so it does nothing else. */
function GuardedScreen(): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (!error) return <CurrentScreen />;
  const cause = error instanceof Error ? error.message : 'The cause is unknown.';
  return <MessageScreen title="This screen could not be shown">{cause}</MessageScreen>;
}

export function App(): VNode {
  return (
    <>
      <GuardedScreen key={JSON.stringify(route.value)} />
      <Notices />
      <SettingsDialog />
      <DropZone />
    </>
  );
}
