import type { ComponentChildren, VNode } from 'preact';
import { TopBar } from '../features/top-bar/top-bar.tsx';
import { HOME_ADDRESS } from '../platform/route.ts';
import { Screen } from '../ui/screen.tsx';
import { useServices } from '../ui/use-services.ts';
import './chooser.css';

interface ChooserProps {
  /** Only the home page has none. */
  title?: string;
  /** By default, the home page. */
  back?: { to: string; label: string };
  children: ComponentChildren;
}

/** The frame of a page of cards. */
export function Chooser({ title, back, children }: ChooserProps): VNode {
  const { homeLabel } = useServices().edition;
  return (
    <Screen class="chooser" title={title}>
      <TopBar back={title === undefined ? undefined : (back ?? { to: HOME_ADDRESS, label: homeLabel })} />
      {children}
    </Screen>
  );
}
