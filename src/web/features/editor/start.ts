import { blankSource, copyOfFile, sourceOfFile, sourceOfProof } from '../../../editor/draft/new-sources.ts';
import { addDraft } from '../../../editor/saving/records.ts';
import { Refusal } from '../../../pack/edit/written-pack.ts';
import type { Pack, Proof } from '../../../pack/types.ts';
import { looksLikeBackup } from '../../../save/backup.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import { showTrouble } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { draftAddress, DRAFTS_ADDRESS } from '../../platform/route.ts';
import { collection, secureSaves } from '../../platform/storage/records.ts';
import { BACKUP_AS_PACK } from '../backup/wording.ts';

/** Gives the draft's address. */
function add(source: string, file?: string, title?: string): string {
  void secureSaves();
  return draftAddress(addDraft(collection('drafts'), source, file, title));
}

export function startBlank(): void {
  navigate(add(blankSource()));
}

export function startFromProof(pack: Pack, proof: Proof): void {
  navigate(add(sourceOfProof(pack, proof)));
}

export function startFromPack(original: PackFile): void {
  const { source, file, pack } = copyOfFile(original);
  navigate(add(source, file, pack.title));
}

/** A file with errors opens too, since the editor is the place to mend it. */
async function addFile(file: File): Promise<string | undefined> {
  try {
    if (await looksLikeBackup(file)) throw new Refusal(BACKUP_AS_PACK);
    return add(await sourceOfFile(file), file.name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showTrouble({ id: `draft/${file.name}`, title: `${file.name} was not opened`, text: error.message });
    return undefined;
  }
}

/** Each file becomes a draft. One is opened, and several are shown in the list. */
export async function startFromFiles(files: readonly File[]): Promise<void> {
  const addresses = (await Promise.all(files.map(addFile))).filter((address) => address !== undefined);
  if (addresses.length > 0) navigate(addresses.length === 1 ? addresses[0] : DRAFTS_ADDRESS);
}
