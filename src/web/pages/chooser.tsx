import type { ComponentChildren, VNode } from 'preact';
import type { Place } from '../../pack/types.ts';
import { TopBar } from '../features/top-bar/top-bar.tsx';
import { HOME_ADDRESS } from '../platform/route.ts';
import { Backdrop } from '../ui/backdrop.tsx';
import { Screen } from '../ui/screen.tsx';
import { useServices } from '../ui/use-services.ts';
import './chooser.css';

interface ChooserProps {
  /** Only the home page has none. */
  title?: string;
  /** By default, the home page. */
  back?: { to: string; label: string };
  place?: Place;
  children: ComponentChildren;
}

/** The frame of a page of cards. */
export function Chooser({ title, back, place, children }: ChooserProps): VNode {
  const { homeLabel } = useServices().edition;
  return (
    <Screen class="chooser" title={title}>
      {place && <Backdrop place={place} />}
      <TopBar back={title === undefined ? undefined : (back ?? { to: HOME_ADDRESS, label: homeLabel })} />
      {children}
    </Screen>
  );
}
