import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { StoredDraft } from '../../save/draft.ts';
import { blankSource } from '../draft/new-sources.ts';
import { readInSandbox } from '../testing/drafts.ts';
import { OpenDraft } from './open-draft.ts';
import { RecentDrafts } from './recent-drafts.ts';
import { addDraft, deleteDraft, stamped } from './records.ts';

/** `stored` is what storage holds, which another tab may have changed unseen. */
function recordsInMemory() {
  const stored = new Map<string, StoredDraft>();
  const byName = signal<ReadonlyMap<string, StoredDraft>>(new Map());
  const put = async (name, draft, rescue?) => {
    const keptAt = stored.has(name) && rescue?.(stored.get(name));
    if (keptAt) stored.set(keptAt.replace('drafts/', ''), stored.get(name)!);
    if (draft) stored.set(name, draft);
    else stored.delete(name);
    byName.value = new Map(stored);
  };
  return { stored, byName, refused: signal(new Set<string>()), put, remove: (name) => put(name, undefined) };
}

async function openTab(records = recordsInMemory(), name = addDraft(records, blankSource())) {
  const record = records.stored.get(name)!;
  const recent = new RecentDrafts(readInSandbox);
  const draft = await recent.open(name, record);
  const onRival = vi.fn<() => void>();
  const open = new OpenDraft(draft, records, name, record, onRival);
  onTestFinished(() => {
    open.close();
    draft.dispose();
  });
  return { records, name, recent, draft, open, onRival, stored: () => records.stored.get(name)! };
}

test('each edit is stored, and only then is the draft called saved', async () => {
  const { records, name, draft, open, stored } = await openTab();
  expect(stored().title).toBe('My Pack');
  draft.typeInto({ field: 'title' }, 'Pond');
  expect([stored().title, stored().source, open.saving.value]).toEqual([
    'Pond',
    draft.source.value,
    'saving',
  ]);
  await draft.settled();
  expect(open.saving.value).toBe('saved');
  records.refused.value = new Set([name]);
  expect(open.saving.value).toBe('failed');
});

test('refused text is not saved, and is remembered with its undo after the draft is closed', async () => {
  const { name, recent, draft, open, stored } = await openTab();
  draft.typeInto({ field: 'id' }, 'no spaces');
  expect(open.saving.value).toBe('failed');
  open.close();
  expect(recent.withRefusedText()).toEqual([name]);
  (await recent.open(name, stored())).undo();
  expect(recent.withRefusedText()).toEqual([]);
});

test('a broken source opens over its last good one, and undo leads back to that', async () => {
  const { records, name, draft, open } = await openTab();
  const good = draft.source.value;
  draft.setSource('{');
  open.close();
  const later = (await openTab(records, name)).draft;
  expect([later.source.value, later.broken.value, later.pack.value?.title]).toEqual(['{', true, 'My Pack']);
  later.undo();
  expect(later.source.value).toBe(good);
});

test('a tab that looks on follows the edits of another, and writes nothing', async () => {
  const { records, name, draft, stored } = await openTab();
  const onlooker = (await openTab(records, name)).draft;
  draft.typeInto({ field: 'title' }, 'Pond');
  const { revision } = stored();
  await onlooker.settled();
  expect([onlooker.pack.value?.title, stored().revision]).toEqual(['Pond', revision]);
});

test('a version that this tab never saw becomes a draft of its own', async () => {
  const { records, name, draft, onRival, stored } = await openTab();
  const rival = stamped({ ...stored(), source: '// Theirs.' });
  records.stored.set(name, rival);
  draft.typeInto({ field: 'title' }, 'Ours');
  expect([stored().title, records.stored.get(rival.revision)]).toEqual(['Ours', rival]);
  expect(onRival).toHaveBeenCalledOnce();
});

test('a deleted draft can be brought back from either tab, and neither overwrites the other', async () => {
  const { records, name, open, stored } = await openTab();
  const undo = deleteDraft(records, name, stored());
  expect([open.isDeleted.value, open.saving.value]).toEqual([true, 'failed']);
  open.restore();
  undo();
  expect([open.isDeleted.value, records.stored.size]).toEqual([false, 2]);
});
