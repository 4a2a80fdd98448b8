import { looksLikeBackup } from '../../../save/backup.ts';
import type { Messages } from '../../platform/messages.ts';
import { packAddress, proofAddress } from '../../platform/route.ts';
import type { Services } from '../../platform/services.ts';
import { readPackFile } from '../../platform/workers/read-pack-file.ts';
import type { FileReading } from '../../platform/workers/reader.worker.ts';
import { BACKUP_AS_PACK } from '../backup/wording.ts';
import { readLevels, showSummary } from './import-levels.tsx';
import { installer } from './installer.tsx';
import { type Entries, type LevelFiles, sortOffers } from './offers.ts';

/** A sound pack is read sooner, and needs no word about it. */
const PATIENCE_MILLISECONDS = 400;

async function read(messages: Messages, file: File, id: string): Promise<FileReading | undefined> {
  const reading = new AbortController();
  const action = { label: 'Cancel', perform: () => reading.abort() };
  const timer = setTimeout(
    () => messages.showToast({ id, text: `Reading ${file.name}…`, action, lasting: true }),
    PATIENCE_MILLISECONDS,
  );
  messages.dismiss(id);
  const result = await readPackFile(file, reading.signal, false).catch(() => undefined);
  clearTimeout(timer);
  messages.dismiss(id);
  if (!result && !reading.signal.aborted) {
    const text = 'It may have moved. If not, check your connection and try again.';
    messages.showTrouble({ id, title: `${file.name} could not be read`, text });
  }
  return result;
}

/** Gives the name of the pack, if it was added. */
export async function addFile(
  { messages, once }: Services,
  file: File,
  updating?: string,
): Promise<string | undefined> {
  const id = `file/${file.name}`;
  if (await looksLikeBackup(file)) {
    messages.showTrouble({ id, title: `${file.name} was not added`, text: BACKUP_AS_PACK });
    return undefined;
  }
  const reading = await read(messages, file, id);
  if (!reading) return undefined;
  const { packFile, problems } = reading;
  if (!packFile) messages.showTrouble({ id, title: `${file.name} was not added`, problems });
  const name = packFile && (await once(installer).install(packFile, updating));
  if (name === undefined) return undefined;
  if (problems.length > 0)
    messages.showTrouble({ id, title: `${file.name} plays, but needs a look`, problems });
  return name;
}

async function addLevels(services: Services, files: LevelFiles, updating?: string): Promise<void> {
  const reading = await readLevels(services, files);
  if (!reading) return;
  if (!reading.packFile) return showSummary(services, { name: files.name, reading });
  const name = await services.once(installer).install(reading.packFile, updating);
  const added = services.shelf.value.find((each) => each.packFile && each.name === name);
  if (!added) return;
  services.messages.dismiss(`added/${name}`);
  const { proofs, maps } = added.outline;
  const to = proofs.length === 1 && !maps ? proofAddress(added.slug, proofs[0].id) : packAddress(added.slug);
  await showSummary(services, { name: files.name, reading, way: { label: 'Play', to } });
}

/** Reads, installs and reports on each pack in turn. `updating` is the name of a pack to replace unasked. */
export async function addFiles(
  services: Services,
  files: readonly File[],
  updating?: string,
  entries?: Entries,
): Promise<void> {
  const { messages, navigation, shelf } = services;
  const start = navigation.route.value;
  // What was wrong with earlier files would otherwise lie over every later page.
  for (const { id } of messages.troubles.value) if (id.startsWith('file/')) messages.dismiss(id);
  for (const offer of sortOffers(files, entries)) {
    if (!(offer instanceof File)) {
      await addLevels(services, offer, updating);
      continue;
    }
    const name = await addFile(services, offer, updating);
    // Somebody who is playing, or has moved on meanwhile, is left where they are.
    const isChoosing = navigation.route.value === start && (start.page === 'home' || start.page === 'pack');
    const added = shelf.value.find((each) => each.packFile && each.name === name);
    if (added && files.length === 1 && isChoosing) navigation.go(packAddress(added.slug));
  }
}
