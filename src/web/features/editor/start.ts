import {
  blankSource,
  copyOfFile,
  sourceOfFile,
  sourceOfPack,
  sourceOfProof,
} from '../../../editor/draft/new-sources.ts';
import { addDraft } from '../../../editor/saving/records.ts';
import { indexOfBoard } from '../../../pack/edit/board-index.ts';
import { Refusal } from '../../../pack/edit/written-pack.ts';
import type { Pack, Proof } from '../../../pack/types.ts';
import { looksLikeBackup } from '../../../save/backup.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import { draftAddress, DRAFTS_ADDRESS } from '../../platform/route.ts';
import type { Services } from '../../platform/services.ts';
import { BACKUP_AS_PACK } from '../backup/wording.ts';
import { readLevels, showSummary } from '../mods/import-levels.tsx';
import { type Entries, type LevelFiles, sortOffers } from '../mods/offers.ts';
import { rememberBoard } from './shown-board.ts';

/** Gives the draft's address. */
function add({ saves }: Services, source: string, file?: string, title?: string): string {
  saves.secure();
  return draftAddress(addDraft(saves.collection('drafts'), source, file, title));
}

export function startBlank(services: Services): void {
  services.navigation.go(add(services, blankSource()));
}

export function startFromProof(services: Services, pack: Pack, proof: Proof): void {
  services.navigation.go(add(services, sourceOfProof(pack, proof)));
}

export function startFromPack(services: Services, original: PackFile): void {
  const { source, file, pack } = copyOfFile(original);
  services.navigation.go(add(services, source, file, pack.title));
}

/** A map is nothing without what it leads to, so the whole pack is copied: from its file, if it has one. */
export function startFromMap(services: Services, pack: Pack, file: PackFile | undefined, id: string): void {
  if (file) startFromPack(services, file);
  else services.navigation.go(add(services, sourceOfPack(pack)));
  rememberBoard(indexOfBoard(pack, id));
}

/** A file with errors opens too, since the editor is the place to mend it. */
async function addFile(services: Services, file: File): Promise<string | undefined> {
  try {
    if (await looksLikeBackup(file)) throw new Refusal(BACKUP_AS_PACK);
    return add(services, await sourceOfFile(file), file.name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    services.messages.showTrouble({
      id: `draft/${file.name}`,
      title: `${file.name} was not opened`,
      text: error.message,
    });
    return undefined;
  }
}

async function addLevels(services: Services, files: LevelFiles): Promise<void> {
  const reading = await readLevels(services, files);
  if (!reading) return;
  const { packFile } = reading;
  const way = packFile && {
    label: 'Edit',
    to: add(services, packFile.source, packFile.file, packFile.pack.title),
  };
  await showSummary(services, { name: files.name, reading, way });
}

/** Each file becomes a draft. One is opened, and several are shown in the list. */
export async function startFromFiles(
  services: Services,
  given: readonly File[],
  entries?: Entries,
): Promise<void> {
  const offers = sortOffers(given, entries);
  const files = offers.filter((offer) => offer instanceof File);
  const added = await Promise.all(files.map((file) => addFile(services, file)));
  const addresses = added.filter((address) => address !== undefined);
  if (addresses.length > 0) services.navigation.go(addresses.length === 1 ? addresses[0] : DRAFTS_ADDRESS);
  for (const offer of offers) if (!(offer instanceof File)) await addLevels(services, offer);
}
