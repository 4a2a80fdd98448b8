import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { NotLoaded } from '../ui/not-loaded.tsx';

/** Offers a link to the session's proof. The code that makes one is fetched on the first press. */
export function ShareButton({ session }: { session: Session }): VNode {
  const [content, setContent] = useState<VNode | null>(null);
  const close = (): void => setContent(null);
  const open = (): void => {
    import('./share-panel.tsx').then(
      ({ SharePanel }) => setContent(<SharePanel session={session} onLeave={close} />),
      () => setContent(<NotLoaded what="Sharing" />),
    );
  };
  return (
    <>
      <Button class="round" label="Share" onPress={open}>
        <Icon name="share" />
      </Button>
      {content && (
        <Dialog title="Share this proof" onClose={close}>
          {content}
        </Dialog>
      )}
    </>
  );
}
