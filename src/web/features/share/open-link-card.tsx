import type { VNode } from 'preact';
import { useLoadedDialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';

export function OpenLinkCard(): VNode {
  const { open, dialog } = useLoadedDialog({
    title: 'Open a link',
    what: 'Sharing',
    load: () => import('./open-link-form.tsx').then(({ OpenLinkForm }) => <OpenLinkForm takesFocus />),
  });
  return (
    <>
      <button type="button" class="card add-card" onClick={open}>
        <span class="badge">
          <Icon name="share" />
        </span>
        <b>Open a link</b>
        <small>Paste a proof that you were sent.</small>
      </button>
      {dialog}
    </>
  );
}
