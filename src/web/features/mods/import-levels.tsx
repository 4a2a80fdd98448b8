import { signal } from '@preact/signals';
import { figure } from '../../../text/index.ts';
import type { Services } from '../../platform/services.ts';
import { importLevelFiles } from '../../platform/workers/read-pack-file.ts';
import type { LevelsReading } from '../../platform/workers/reader.worker.ts';
import { asker } from './ask.ts';
import { ImportProgress, type LevelsRead } from './import-progress.tsx';
import { ImportSummary, type Outcome } from './import-summary.tsx';
import { FolderTooLarge, type LevelFiles, MAX_FOLDER_ENTRIES } from './offers.ts';

function explain(error: unknown): string {
  return error instanceof FolderTooLarge
    ? `It holds over ${figure(MAX_FOLDER_ENTRIES)} files. Choose the folder of one pack.`
    : 'It may have moved. If not, check your connection and try again.';
}

/** Shows its progress. It resolves to undefined if the player cancels, or once they have been told why it failed. */
export function readLevels(
  { messages, once }: Services,
  { name, list }: LevelFiles,
): Promise<LevelsReading | undefined> {
  return once(asker)<LevelsReading | undefined>((answer) => {
    const work = new AbortController();
    const read = signal<LevelsRead | undefined>(undefined);
    list(work.signal)
      .then((files) => importLevelFiles(files, work.signal, (done, total) => (read.value = { done, total })))
      .then(answer, (error: unknown) => {
        if (!work.signal.aborted)
          messages.showTrouble({
            id: `file/${name}`,
            title: `${name} could not be read`,
            text: explain(error),
          });
        answer(undefined);
      });
    const cancel = (): void => {
      work.abort();
      answer(undefined);
    };
    return <ImportProgress key={answer} name={name} read={read} onCancel={cancel} />;
  });
}

/** Resolves when the player has closed it. */
export function showSummary({ once }: Services, outcome: Outcome): Promise<void> {
  return once(asker)<void>((close) => <ImportSummary key={close} {...outcome} onClose={close} />);
}
