import type { ComponentChildren, VNode } from 'preact';
import { HOME_ADDRESS, listAddress } from '../platform/route.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Link } from './link.tsx';
import { type Failure, Loaded, type LoadedProps, NotLoaded } from './loaded.tsx';
import { Screen } from './screen.tsx';
import { useServices } from './use-services.ts';
import './message-screen.css';

interface MessageScreenProps {
  title: string;
  /** A pack to offer as the way on. */
  shelved?: ShelvedPack;
  children: ComponentChildren;
}

export function MessageScreen({ title, shelved, children }: MessageScreenProps): VNode {
  return (
    <Screen class="message-screen" title={title}>
      <h1>{title}</h1>
      <p>{children}</p>
      <Link class="button primary" to={shelved ? listAddress(shelved.slug) : HOME_ADDRESS}>
        {shelved ? 'Choose a proof' : 'Choose a pack'}
      </Link>
    </Screen>
  );
}

function NotLoadedScreen({ failure }: { failure: Failure }): VNode {
  const title = 'Not loaded';
  return (
    <Screen class="message-screen" title={title}>
      <h1>{title}</h1>
      <NotLoaded what="This screen" failure={failure} />
      <Link class="button" to={HOME_ADDRESS}>
        {useServices().edition.homeLabel}
      </Link>
    </Screen>
  );
}

/** `Loaded` for a whole screen. */
export function LoadedScreen<Value>(props: Omit<LoadedProps<Value>, 'failed'>): VNode {
  return <Loaded {...props} failed={(failure) => <NotLoadedScreen failure={failure} />} />;
}
