import { MAX_PACK_BYTES } from '../../pack/limits.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { megabytes } from '../../pack/wording.ts';
import { looksLikeBackup } from '../../save/backup.ts';
import { BACKUP_AS_PACK } from '../backup/wording.ts';
import { draftAddress } from '../route.ts';
import { navigate } from '../state/navigation.ts';
import { secureSaves } from '../state/records.ts';
import { showTrouble } from '../ui/messages.ts';
import { blankSource, sourceOfProof } from './draft-sources.ts';
import { drafts, randomName, stamped } from './store.ts';

export function startDraft(source: string, file = '', title = ''): void {
  const name = randomName();
  void secureSaves();
  void drafts.put(name, stamped({ file, source, lastGood: '', title }));
  navigate(draftAddress(name));
}

export function startBlank(): void {
  startDraft(blankSource());
}

export function startFromProof(pack: Pack, proof: Proof): void {
  startDraft(sourceOfProof(pack, proof));
}

/** A file with errors opens too, since the editor is the place to mend it. */
export async function startFromFile(file: File): Promise<void> {
  const refuse = (text: string): void =>
    showTrouble({ id: 'draft', title: `${file.name} was not opened`, text });
  if (await looksLikeBackup(file)) return refuse(BACKUP_AS_PACK);
  if (file.size > MAX_PACK_BYTES) return refuse(`A pack is at most ${megabytes(MAX_PACK_BYTES)}.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse('It could not be read. It may be a folder, or have moved.');
  let source: string;
  try {
    // With any BOM, so that the file downloads as it came.
    source = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return refuse('It is not UTF-8 text. Save it in that encoding.');
  }
  startDraft(source, file.name);
}
