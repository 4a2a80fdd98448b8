import { MAX_PACK_BYTES } from '../../../pack/limits.ts';
import type { Pack, Proof } from '../../../pack/types.ts';
import { megabytes } from '../../../text/index.ts';
import { looksLikeBackup } from '../../../save/backup.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import { BACKUP_AS_PACK } from '../backup/wording.ts';
import { draftAddress, DRAFTS_ADDRESS } from '../../platform/route.ts';
import { navigate } from '../../platform/navigation.ts';
import { secureSaves } from '../../platform/storage/records.ts';
import { showTrouble } from '../../platform/messages.ts';
import { blankSource, copyOfFile, sourceOfProof } from './draft-sources.ts';
import { drafts, randomName, stamped } from './store.ts';

/** Gives the draft's address. */
function addDraft(source: string, file = '', title = ''): string {
  const name = randomName();
  void secureSaves();
  void drafts.put(name, stamped({ file, source, lastGood: '', title }));
  return draftAddress(name);
}

export function startBlank(): void {
  navigate(addDraft(blankSource()));
}

export function startFromProof(pack: Pack, proof: Proof): void {
  navigate(addDraft(sourceOfProof(pack, proof)));
}

export function startFromPack(original: PackFile): void {
  const { source, file, pack } = copyOfFile(original);
  navigate(addDraft(source, file, pack.title));
}

/** A file with errors opens too, since the editor is the place to mend it. */
async function addFromFile(file: File): Promise<string | undefined> {
  const refuse = (text: string): undefined => {
    showTrouble({ id: `draft/${file.name}`, title: `${file.name} was not opened`, text });
  };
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
  return addDraft(source, file.name);
}

/** Each file becomes a draft. One is opened, and several are shown in the list. */
export async function startFromFiles(files: readonly File[]): Promise<void> {
  const addresses = (await Promise.all(files.map(addFromFile))).filter((address) => address !== undefined);
  if (addresses.length > 0) navigate(addresses.length === 1 ? addresses[0] : DRAFTS_ADDRESS);
}
