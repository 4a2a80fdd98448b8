import '../index.css';
import type { VNode } from 'preact';
import { startMenuInput } from '../../platform/input/menu-input.ts';
import { mount } from '../mount.ts';
import { packAddress } from '../../platform/route.ts';
import { Notices } from '../notices.tsx';
import { PackScreen } from '../../pages/pack-page.tsx';
import { ProofScreen } from '../../pages/proof-page.tsx';
import { SettingsDialog } from '../../features/settings/settings-dialog.tsx';
import { followAppearance } from '../../platform/appearance.ts';
import { navigate, route } from '../../platform/navigation.ts';
import { loadSaves } from '../../platform/storage/records.ts';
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
