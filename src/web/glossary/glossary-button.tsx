import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { NotLoaded } from '../ui/not-loaded.tsx';

/** Opens the glossary, whose code is fetched on the first press. */
export function GlossaryButton({ session }: { session?: Session }): VNode {
  const [content, setContent] = useState<VNode | null>(null);
  const open = (): void => {
    import('./glossary.tsx').then(
      ({ Glossary }) => setContent(<Glossary session={session} />),
      () => setContent(<NotLoaded what="The glossary" />),
    );
  };
  return (
    <>
      <Button class="round" label="Glossary" onPress={open}>
        <Icon name="book" />
      </Button>
      {content && (
        <Dialog title="Glossary" class="glossary-dialog" onClose={() => setContent(null)}>
          {content}
        </Dialog>
      )}
    </>
  );
}
