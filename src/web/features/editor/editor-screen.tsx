import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MessageScreen } from '../../ui/message-screen.tsx';
import { Screen } from '../../ui/screen.tsx';
import { OpenDraft } from './open-draft.ts';
import { drafts } from './store.ts';
import { Desk } from './desk.tsx';

export function EditorScreen({ name }: { name: string }): VNode {
  const [record] = useState(() => drafts.byName.peek().get(name));
  const [open, setOpen] = useState<OpenDraft>();
  useEffect(() => {
    if (!record) return undefined;
    const opening = OpenDraft.open(name, record);
    void opening.then(setOpen);
    return () => void opening.then((opened) => opened.close());
  }, []);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (open && open.saving.peek() !== 'saved') event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [open]);

  if (open) return <Desk open={open} />;
  if (!record) {
    return (
      <MessageScreen title="No such draft">
        A draft stays in the browser where it was made. This one is not here, or was deleted.
      </MessageScreen>
    );
  }
  return (
    <Screen class="message-screen" title="Editor">
      <p role="status">Opening the draft…</p>
    </Screen>
  );
}
