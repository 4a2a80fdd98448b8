import type { ComponentChildren, VNode } from 'preact';
import { TopBar } from '../features/top-bar/top-bar.tsx';
import { HOME_ADDRESS } from '../platform/route.ts';
import { Screen } from '../ui/screen.tsx';
import { useServices } from '../ui/use-services.ts';
import './chooser.css';

/** The frame of a page of cards. Only the home page has no `title`, and every other leads back to it. */
export function Chooser({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  const { homeLabel } = useServices().edition;
  return (
    <Screen class="chooser" title={title}>
      <TopBar back={title === undefined ? undefined : { to: HOME_ADDRESS, label: homeLabel }} />
      {children}
    </Screen>
  );
}
