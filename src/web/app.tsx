import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { HomeScreen } from './screens/home-screen.tsx';
import { MessageScreen } from './screens/message-screen.tsx';
import { Notices } from './screens/notices.tsx';
import { PackScreen } from './screens/pack-screen.tsx';
import { ProofScreen } from './screens/proof-screen.tsx';
import { SettingsDialog } from './screens/settings-dialog.tsx';
import { liveConnection } from './state/live.ts';
import { route } from './state/navigation.ts';
import { shelf } from './state/shelf.ts';

function CurrentScreen(): VNode | null {
  const at = route.value;
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (error) {
    const cause = error instanceof Error ? error.message : 'The cause is unknown.';
    return <MessageScreen title="This screen could not be shown">{cause}</MessageScreen>;
  }
  // A mod that is on its way may take the address of a bundled pack.
  if (liveConnection.value === 'waiting') return null;
  if (at.screen === 'home') return <HomeScreen />;
  if (at.screen === 'unknown') {
    return <MessageScreen title="Nothing is here">This address is not part of the game.</MessageScreen>;
  }

  const shelved = shelf.value.find(({ slug }) => slug === at.pack);
  if (!shelved)
    return <MessageScreen title="No such pack">There is no pack called “{at.pack}”.</MessageScreen>;
  if (at.screen === 'pack') return <PackScreen shelved={shelved} />;

  const proof = shelved.pack.proofs.find(({ id }) => id === at.proof);
  if (proof) return <ProofScreen shelved={shelved} proof={proof} />;
  return (
    <MessageScreen title="No such proof" shelved={shelved}>
      {shelved.pack.title} has no proof called “{at.proof}”.
    </MessageScreen>
  );
}

export function App(): VNode {
  return (
    <>
      <CurrentScreen key={JSON.stringify(route.value)} />
      <Notices />
      <SettingsDialog />
    </>
  );
}
