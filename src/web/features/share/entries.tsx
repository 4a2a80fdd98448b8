// The ways to share. Only this file of the feature is in the game's first load.
import type { VNode } from 'preact';
import type { Pack } from '../../../pack/types.ts';
import type { Session } from '../../../play/session.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Services } from '../../platform/services.ts';
import { Button } from '../../ui/button.tsx';
import { ActionCard } from '../../ui/card.tsx';
import { useLoadedDialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';

const sharePanel = onDemand(() => import('./share-panel.tsx'));
const linkForm = onDemand(() => import('./open-link-form.tsx'));
const exporting = onDemand(() => import('./export-page.ts'));

export function exportAsPage(services: Services, pack: Pack): void {
  exporting
    .load()
    .then(({ downloadPage }) => downloadPage(services, pack))
    .catch(services.messages.showLoadFailure);
}

/** Offers the session's proof or its pack, as a link or a page. */
export function ShareButton({ session }: { session: Session }): VNode {
  const { open, dialog } = useLoadedDialog({
    title: 'Share',
    what: 'Sharing',
    code: sharePanel,
    content: ({ SharePanel }, close) => <SharePanel session={session} onLeave={close} />,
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

export function SharePackButton({ pack }: { pack: Pack }): VNode {
  const { open, dialog } = useLoadedDialog({
    title: 'Share this pack',
    what: 'Sharing',
    code: sharePanel,
    content: ({ PackSharePanel }, close) => <PackSharePanel pack={pack} onLeave={close} />,
  });
  return (
    <>
      <Button onPress={open}>
        <Icon name="share" /> Share
      </Button>
      {dialog}
    </>
  );
}

export function OpenLinkCard(): VNode {
  const { open, dialog } = useLoadedDialog({
    title: 'Open a link',
    what: 'Sharing',
    code: linkForm,
    content: ({ OpenLinkForm }) => <OpenLinkForm takesFocus />,
  });
  return (
    <>
      <ActionCard
        icon="share"
        title="Open a link"
        detail="Paste a proof or a pack that you were sent."
        onPress={open}
      />
      {dialog}
    </>
  );
}
