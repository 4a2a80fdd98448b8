import type { VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { Button } from '../../ui/button.tsx';
import { useLoadedDialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';

/** Offers a link to the session's proof. The code that makes one is fetched on the first press. */
export function ShareButton({ session }: { session: Session }): VNode {
  const { open, dialog } = useLoadedDialog({
    title: 'Share this proof',
    what: 'Sharing',
    load: (close) =>
      import('./share-panel.tsx').then(({ SharePanel }) => <SharePanel session={session} onLeave={close} />),
  });
  return (
    <>
      <Button class="round" label="Share" onPress={open}>
        <Icon name="share" />
      </Button>
      {dialog}
    </>
  );
}
