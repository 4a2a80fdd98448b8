import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Aside, asideEntry } from '../../../save/aside.ts';
import { fieldsOf, isSame } from '../../../save/record.ts';
import { SETTINGS_KEY, settingsFormat } from '../../../save/settings.ts';
import { collection, records } from '../../platform/storage/records.ts';
import { replaceSettings, settings } from '../../platform/storage/settings.ts';
import { shelf } from '../../platform/shelf/shelf.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../platform/files.ts';
import { Icon } from '../../ui/icon.tsx';
import { describeAside, fileOf, restoration } from './aside-records.ts';
import { addPackFile } from './check-source.ts';
import { REASONS } from './wording.ts';

const setAside = collection('aside');

function saveAside(aside: Aside): void {
  const file = fileOf(aside);
  if (file) download(file.name, file.source, 'application/octet-stream');
  else download('miau-record.json', JSON.stringify(aside, null, 2), 'application/json');
}

/** How to put the record to use, if it can be read. That resolves to whether it is stored in its place. */
function wayToUse(aside: Aside): (() => Promise<boolean>) | undefined {
  const file = aside.key.startsWith('packs/') && fileOf(aside);
  if (file) return addPackFile && (() => addPackFile!(new File([file.source], file.name)));
  const theirs = aside.key === SETTINGS_KEY && settingsFormat.parse(aside.record);
  if (theirs) {
    return async () => {
      const ours = isSame(settings.value, theirs)
        ? []
        : [asideEntry(SETTINGS_KEY, settings.value, 'displaced')];
      return (await records.write(new Map(ours))) && replaceSettings(theirs);
    };
  }
  const writes = (): ReturnType<typeof restoration> => restoration(aside, records.shown(), Date.now());
  return writes() && (() => records.write(writes()!));
}

function detailOf({ reason, record }: Aside): string {
  const { time } = fieldsOf(record);
  const date = typeof time === 'number' && new Date(time);
  const day =
    date && !Number.isNaN(date.getTime()) && date.toLocaleDateString('en-GB', { dateStyle: 'medium' });
  return day ? `${REASONS[reason]} · ${day}` : REASONS[reason];
}

export function AsideList(): VNode | null {
  // A toast would lie behind the dialog, out of reach.
  const [done, setDone] = useState<{ text: string; undo?: () => void }>();
  const entries = [...setAside.byName.value];
  if (entries.length === 0 && !done) return null;

  const item = ([name, aside]: [string, Aside]): VNode => {
    const what = describeAside(aside, shelf.value);
    const putToUse = wayToUse(aside);
    const use = async (): Promise<void> => {
      if (!(await putToUse!().catch(() => false))) return setDone({ text: `Still set aside: ${what}.` });
      // Said first, or the list would close with its last record.
      setDone({ text: `Now in use: ${what}.` });
      await setAside.remove(name);
    };
    const remove = (): void => {
      void setAside.remove(name);
      const undo = (): void => {
        void setAside.put(name, aside);
        setDone(undefined);
      };
      setDone({ text: `Deleted: ${what}.`, undo });
    };
    return (
      <li key={name}>
        <span>
          {what}
          <small>{detailOf(aside)}</small>
        </span>
        {putToUse && (
          <Button label={`Use: ${what}`} onPress={() => void use()}>
            Use
          </Button>
        )}
        <Button class="round" label={`Download: ${what}`} onPress={() => saveAside(aside)}>
          <Icon name="download" />
        </Button>
        <Button class="round" label={`Delete: ${what}`} onPress={remove}>
          <Icon name="bin" />
        </Button>
      </li>
    );
  };

  return (
    <details class="aside-list">
      <summary>Set aside ({entries.length})</summary>
      <ul>{entries.map(item)}</ul>
      <p aria-live="polite">
        <span>{done?.text}</span>
        {done?.undo && <Button onPress={done.undo}>Undo</Button>}
      </p>
    </details>
  );
}
