import type { VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { Button } from '../../ui/button.tsx';
import { useLoadedDialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';

/** Opens the glossary, whose code is fetched on the first press. */
export function GlossaryButton({ session }: { session?: Session }): VNode {
  const { open, dialog } = useLoadedDialog({
    title: 'Glossary',
    class: 'glossary-dialog',
    what: 'The glossary',
    load: () => import('./glossary.tsx').then(({ Glossary }) => <Glossary session={session} />),
  });
  return (
    <>
      <Button class="round" label="Glossary" onPress={open}>
        <Icon name="book" />
      </Button>
      {dialog}
    </>
  );
}
