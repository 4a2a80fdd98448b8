import { signal } from '@preact/signals';
import type { ReadSource } from '../../../editor/draft/draft.ts';
import type { PieceClipboard } from '../../../editor/painting/painting.ts';
import { RecentDrafts } from '../../../editor/saving/recent-drafts.ts';
import type { Services } from '../../platform/services.ts';
import { readPackFile } from '../../platform/workers/read-pack-file.ts';

/** What a tab keeps of the editor from one page to the next. */
export interface EditorState {
  readonly recent: RecentDrafts;
  readonly clipboard: PieceClipboard;
}

const readInWorker: ReadSource = async (source, file, abort) => {
  const { packFile, ...faults } = await readPackFile(new File([source], file), abort);
  return { pack: packFile?.pack, ...faults };
};

/** For `Services.once`. */
export function editorState({ saves }: Services): EditorState {
  const drafts = saves.collection('drafts');
  const recent = new RecentDrafts(readInWorker);
  // Refused text is in this tab alone, whichever page is on show.
  addEventListener('beforeunload', (event) => {
    if (recent.withRefusedText().some((name) => drafts.byName.peek().has(name))) event.preventDefault();
  });
  return { recent, clipboard: signal(null) };
}
