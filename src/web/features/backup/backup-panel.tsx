import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BackupError } from '../../../save/backup.ts';
import { download } from '../../platform/files.ts';
import type { Services } from '../../platform/services.ts';
import { protectSaves, wouldPrompt } from '../../platform/storage/browser.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import { AsideList } from './aside-list.tsx';
import { importBackup, makeBackup } from './backup.ts';
import { importedText } from './wording.ts';
import './backup.css';

async function saveBackup(services: Services): Promise<void> {
  download(
    `miau-backup-${new Date().toISOString().slice(0, 10)}.json`,
    await makeBackup(services),
    'application/json',
  );
}

const PROTECTION = {
  unasked:
    'This browser may delete saves when the disk runs low. It will ask you whether MIAU may keep them.',
  declined: 'This browser was not allowed to keep your saves for good, so keep a backup.',
  granted: 'This browser keeps your saves even when the disk runs low.',
};

/** For a browser that asks the player before it makes storage persistent. */
function Protection(): VNode | null {
  const [state, setState] = useState<keyof typeof PROTECTION>();
  useEffect(() => {
    navigator.storage?.persisted().then(
      (isKept) => setState(isKept ? 'granted' : 'unasked'),
      () => {},
    );
  }, []);
  if (!state) return null;
  const ask = async (): Promise<void> => setState((await protectSaves()) ? 'granted' : 'declined');
  return (
    <div class="protection">
      <small aria-live="polite">{PROTECTION[state]}</small>
      {state !== 'granted' && <Button onPress={() => void ask()}>Protect saves</Button>}
    </div>
  );
}

export function BackupPanel(): VNode {
  const services = useServices();
  const chooser = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<{ text: string; failed?: true }>();

  const importChosen = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    setResult({ text: 'Importing…' });
    try {
      setResult({ text: importedText(await importBackup(services, file, services.edition.packChecks)) });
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
        <small>
          One file holds your wins, attempts, packs, drafts and settings. Importing adds to what is here.
        </small>
      </p>
      <div class="backup-buttons">
        <Button onPress={() => void saveBackup(services)}>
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
      {wouldPrompt(navigator.userAgent) && <Protection />}
    </section>
  );
}
