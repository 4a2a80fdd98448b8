import './backup.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BackupError } from '../../save/backup.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Icon } from '../ui/icon.tsx';
import { AsideList } from './aside-list.tsx';
import { importBackup, makeBackup } from './backup.ts';
import { importedText } from './wording.ts';

async function saveBackup(): Promise<void> {
  download(
    `miau-backup-${new Date().toISOString().slice(0, 10)}.json`,
    await makeBackup(),
    'application/json',
  );
}

export function BackupPanel(): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<{ text: string; failed?: true }>();

  const importChosen = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    setResult({ text: 'Importing…' });
    try {
      setResult({ text: importedText(await importBackup(file)) });
    } catch (error) {
      const cause =
        error instanceof BackupError
          ? error.message
          : 'The file, or the part of the game that checks packs, did not load. Try again.';
      setResult({ text: `${cause} Nothing was changed.`, failed: true });
    }
  };

  return (
    <section class="backup" aria-label="Backup">
      <p>
        Backup
        <small>One file holds your wins, attempts, packs and settings. Importing adds to what is here.</small>
      </p>
      <div class="backup-buttons">
        <Button onPress={() => void saveBackup()}>
          <Icon name="download" /> Save backup
        </Button>
        <Button onPress={() => chooser.current?.click()}>
          <Icon name="upload" /> Import
        </Button>
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => void importChosen(event.currentTarget)} />
      <p role="status" class={result?.failed && 'failed'}>
        {result?.text}
      </p>
      <AsideList />
    </section>
  );
}
