import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

/** Offers a link to the session's proof. The code that makes one is fetched on the first press. */
export function ShareButton({ session }: { session: Session }): VNode {
  const [content, setContent] = useState<VNode | null>(null);
  const close = (): void => setContent(null);
  const open = (): void => {
    import('./share-panel.tsx').then(
      ({ SharePanel }) => setContent(<SharePanel session={session} onLeave={close} />),
      () => setContent(<p>Sharing could not be loaded. Check your connection and reload the page.</p>),
    );
  };
  return (
    <>
      <Button class="round" label="Share" onPress={open}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8" />
        </svg>
      </Button>
      {content && (
        <Dialog title="Share this proof" onClose={close}>
          {content}
        </Dialog>
      )}
    </>
  );
}
