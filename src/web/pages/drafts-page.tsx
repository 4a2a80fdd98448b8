import type { VNode } from 'preact';
import { deleteDraft } from '../../editor/saving/records.ts';
import type { StoredDraft } from '../../save/draft.ts';
import { startBlank, startFromFiles } from '../features/editor/start.ts';
import { chooseFiles } from '../platform/files.ts';
import { draftAddress } from '../platform/route.ts';
import { Button } from '../ui/button.tsx';
import { ActionCard } from '../ui/card.tsx';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { useServices } from '../ui/use-services.ts';
import { Chooser } from './chooser.tsx';
import './drafts-page.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function DraftRow({ name, draft }: { name: string; draft: StoredDraft }): VNode {
  const { saves, messages } = useServices();
  const title = draft.title || draft.file || 'Untitled';
  const remove = (): void => {
    const action = { label: 'Undo', perform: deleteDraft(saves.collection('drafts'), name, draft) };
    messages.showToast({ id: `draft/${name}`, text: `“${title}” was deleted.`, action, lasting: true });
  };
  const edited = new Date(draft.time);
  return (
    <li>
      <Link class="card" to={draftAddress(name)}>
        <h3>{title}</h3>
        <p>{[draft.file, edited.getTime() && `Edited ${WHEN.format(edited)}`].filter(Boolean).join(' · ')}</p>
      </Link>
      <Button class="round" label={`Delete ${title}`} onPress={remove}>
        <Icon name="bin" />
      </Button>
    </li>
  );
}

export function DraftsPage(): VNode {
  const services = useServices();
  const list = [...services.saves.collection('drafts').byName.value].sort(([, a], [, b]) => b.time - a.time);
  const openFile = (): void => chooseFiles(true, (files) => void startFromFiles(services, files));
  return (
    <Chooser title="Editor">
      <section class="pack-heading">
        <h1>Editor</h1>
        <p>
          Paint a proof, play it at once, and let the solver check it. Drafts save themselves in this browser.
        </p>
      </section>
      <section class="draft-starts">
        <ActionCard
          icon="plus"
          title="New pack"
          detail="Start from a small board."
          onPress={() => startBlank(services)}
        />
        <ActionCard icon="upload" title="Open a file" detail="Any .cjs or .json pack." onPress={openFile} />
      </section>
      {list.length > 0 && (
        <section>
          <h2 class="eyebrow">Drafts</h2>
          <ul class="draft-list" aria-label="Drafts">
            {list.map(([name, draft]) => (
              <DraftRow key={name} name={name} draft={draft} />
            ))}
          </ul>
        </section>
      )}
    </Chooser>
  );
}
