import { useEffect, useState } from 'preact/hooks';
import { OpenDraft } from '../../../../editor/saving/open-draft.ts';
import type { Messages } from '../../../platform/messages.ts';
import { useServices } from '../../../ui/use-services.ts';
import { editorState } from '../editor-state.ts';

function tellOfRival(messages: Messages): void {
  const text = 'Another tab changed this draft at the same time. Its version is now a draft of its own.';
  messages.showToast({ id: 'rival-draft', text, lasting: true });
}

/** Keeps a stored draft open, and tells the author whenever work could be lost. */
export function useOpenDraft(name: string): OpenDraft | 'opening' | 'missing' {
  const { saves, messages, once } = useServices();
  const [drafts] = useState(() => saves.collection('drafts'));
  const [record] = useState(() => drafts.byName.peek().get(name));
  const [open, setOpen] = useState<OpenDraft>();
  useEffect(() => {
    if (!record) return undefined;
    const opening = once(editorState)
      .recent.open(name, record)
      .then((draft) => new OpenDraft(draft, drafts, name, record, () => tellOfRival(messages)));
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

  const isDeleted = open?.isDeleted.value;
  useEffect(() => {
    if (!isDeleted) return undefined;
    const action = { label: 'Keep it', perform: () => open.restore() };
    messages.showToast({
      id: 'deleted-draft',
      text: 'Another tab deleted this draft.',
      action,
      lasting: true,
    });
    return () => messages.dismiss('deleted-draft');
  }, [isDeleted]);

  return open ?? (record ? 'opening' : 'missing');
}
