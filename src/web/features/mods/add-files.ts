import { looksLikeBackup } from '../../../save/backup.ts';
import { BACKUP_AS_PACK } from '../backup/wording.ts';
import { route } from '../../platform/navigation.ts';
import { collection } from '../../platform/storage/records.ts';
import { dismiss, showToast, showTrouble, troubles } from '../../platform/messages.ts';
import { installPack, openInstalled } from './install.tsx';
import { readPackFile } from '../../platform/workers/read-pack-file.ts';
import type { FileReading } from '../../platform/workers/reader.worker.ts';

/** A sound pack is read sooner, and needs no word about it. */
const PATIENCE_MILLISECONDS = 400;

async function read(file: File, id: string): Promise<FileReading | undefined> {
  const reading = new AbortController();
  const action = { label: 'Cancel', perform: () => reading.abort() };
  const timer = setTimeout(
    () => showToast({ id, text: `Reading ${file.name}…`, action, lasting: true }),
    PATIENCE_MILLISECONDS,
  );
  dismiss(id);
  const result = await readPackFile(file, reading.signal, false).catch(() => undefined);
  clearTimeout(timer);
  dismiss(id);
  if (!result && !reading.signal.aborted) {
    const text = 'It may be a folder, or have moved. If not, check your connection and try again.';
    showTrouble({ id, title: `${file.name} could not be read`, text });
  }
  return result;
}

/** Gives the name of the pack, if it was added. */
async function addFile(file: File, updating?: string): Promise<string | undefined> {
  const id = `file/${file.name}`;
  if (await looksLikeBackup(file)) {
    showTrouble({ id, title: `${file.name} was not added`, text: BACKUP_AS_PACK });
    return undefined;
  }
  const reading = await read(file, id);
  if (!reading) return undefined;
  const { packFile, problems } = reading;
  if (!packFile) showTrouble({ id, title: `${file.name} was not added`, problems });
  const name = packFile && (await installPack(packFile, updating));
  if (name === undefined) return undefined;
  if (problems.length > 0) showTrouble({ id, title: `${file.name} plays, but needs a look`, problems });
  return name;
}

/** Resolves to whether the pack was added and will outlast this tab. */
export async function addAndStore(file: File): Promise<boolean> {
  const name = await addFile(file);
  return name !== undefined && !collection('packs').refused.value.has(name);
}

/** What was wrong with earlier files would otherwise lie over every later screen. */
function dismissFileTroubles(): void {
  for (const { id } of troubles.value) if (id.startsWith('file/')) dismiss(id);
}

/** Reads, installs and reports on each file in turn. `updating` is the name of a pack to replace unasked. */
export async function addFiles(files: readonly File[], updating?: string): Promise<void> {
  const start = route.value;
  dismissFileTroubles();
  for (const file of files) {
    const name = await addFile(file, updating);
    // Somebody who is playing, or has moved on meanwhile, is left where they are.
    const isChoosing = route.value === start && (start.screen === 'home' || start.screen === 'pack');
    if (name !== undefined && files.length === 1 && isChoosing) openInstalled(name);
  }
}
