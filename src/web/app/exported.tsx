// An exported page's entry. The page can fetch nothing, so it has no editor, links or mods.
import '../ui/base.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { DATA_ID, type PageData } from '../../save/page.ts';
import { SettingsDialog } from '../features/settings/settings-dialog.tsx';
import { AboutPage } from '../pages/about-page.tsx';
import { InPack } from '../pages/in-pack.tsx';
import { PackPage } from '../pages/pack-page.tsx';
import { packAddress } from '../platform/route.ts';
import { shelveMod } from '../platform/shelf/shelf.ts';
import { useServices } from '../ui/use-services.ts';
import { Notices } from './notices.tsx';
import { start } from './start.tsx';

const data: PageData = JSON.parse(document.getElementById(DATA_ID)!.textContent);
// `Progress` shares wins with the game where the boards are the same.
const shelved = shelveMod(data.pack);

function CurrentPage(): VNode {
  const at = useServices().navigation.route.value;
  if (at.page === 'home') return <AboutPage shelved={shelved} />;
  const list = <PackPage shelved={shelved} />;
  return <InPack shelved={shelved} at={at} list={list} missing={() => list} />;
}

function ExportedPage(): VNode {
  return (
    <>
      <CurrentPage key={JSON.stringify(useServices().navigation.route.value)} />
      <Notices />
      <SettingsDialog />
    </>
  );
}

// Replacing the address leaves no step for Back to stumble on.
if (location.hash === '') location.replace(packAddress(shelved.slug));

start({
  edition: { homeLabel: 'About this page', packChecks: { builtIn: data } },
  art: { inlined: data.art },
  shelf: () => signal([shelved]),
  view: <ExportedPage />,
});
