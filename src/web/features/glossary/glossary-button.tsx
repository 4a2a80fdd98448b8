import type { VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { Button } from '../../ui/button.tsx';
import { useLoadedDialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';

const glossary = onDemand(() => import('./glossary.tsx'));

export function GlossaryButton({ session }: { session?: Session }): VNode {
  const { open, dialog } = useLoadedDialog({
    title: 'Glossary',
    class: 'glossary-dialog',
    what: 'The glossary',
    code: glossary,
    content: ({ Glossary }) => <Glossary session={session} />,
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
