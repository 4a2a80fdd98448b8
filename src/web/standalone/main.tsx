import '../styles/index.css';
import type { VNode } from 'preact';
import { startMenuInput } from '../input/menu-input.ts';
import { mount } from '../mount.ts';
import { packAddress } from '../route.ts';
import { Notices } from '../screens/notices.tsx';
import { PackScreen } from '../screens/pack-screen.tsx';
import { ProofScreen } from '../screens/proof-screen.tsx';
import { SettingsDialog } from '../screens/settings-dialog.tsx';
import { followAppearance } from '../state/appearance.ts';
import { navigate, route } from '../state/navigation.ts';
import { loadSaves } from '../state/records.ts';
import { AboutScreen } from './about-screen.tsx';
import { shelved } from './shelf.ts';

function CurrentScreen(): VNode {
  const at = route.value;
  if (at.screen === 'home') return <AboutScreen />;
  const proof = at.screen === 'play' && shelved.pack.proofs.find(({ id }) => id === at.proof);
  return proof ? <ProofScreen shelved={shelved} proof={proof} /> : <PackScreen shelved={shelved} />;
}

function Page(): VNode {
  return (
    <>
      <CurrentScreen key={JSON.stringify(route.value)} />
      <Notices />
      <SettingsDialog />
    </>
  );
}

followAppearance();
if (location.hash === '') {
  // Replacing the address first leaves no step for Back to stumble on.
  location.replace(packAddress(shelved.slug));
  navigate(packAddress(shelved.slug));
}
void loadSaves();
startMenuInput();
mount(<Page />);
