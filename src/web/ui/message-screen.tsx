import type { ComponentChildren, VNode } from 'preact';
import { HOME_ADDRESS, packAddress } from '../platform/route.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Link } from './link.tsx';
import { Screen } from './screen.tsx';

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
      <Link class="button primary" to={shelved ? packAddress(shelved.slug) : HOME_ADDRESS}>
        {shelved ? 'Choose a proof' : 'Choose a pack'}
      </Link>
    </Screen>
  );
}
