import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Aside, asideEntry } from '../../../save/aside.ts';
import { fieldsOf, isSame } from '../../../save/record.ts';
import { SETTINGS_KEY, settingsFormat } from '../../../save/settings.ts';
import { download } from '../../platform/files.ts';
import type { Services } from '../../platform/services.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import { describeAside, fileOf, restoration } from './aside-records.ts';
import { REASONS } from './wording.ts';

function saveAside(aside: Aside): void {
  const file = fileOf(aside);
  if (file) download(file.name, file.source, 'application/octet-stream');
  else download('miau-record.json', JSON.stringify(aside, null, 2), 'application/json');
}

/** How to put the record to use, if it can be read. That resolves to whether it is stored in its place. */
function wayToUse(services: Services, aside: Aside): (() => Promise<boolean>) | undefined {
  const { saves, settings } = services;
  const { addPackFile } = services.edition;
  const file = aside.key.startsWith('packs/') && fileOf(aside);
  if (file) return addPackFile && (() => addPackFile(services, new File([file.source], file.name)));
  const theirs = aside.key === SETTINGS_KEY && settingsFormat.parse(aside.record);
  if (theirs) {
    return async () => {
      const ours = isSame(settings.current.value, theirs)
        ? []
        : [asideEntry(SETTINGS_KEY, settings.current.value, 'displaced')];
      return (await saves.records.write(new Map(ours))) && settings.replace(theirs);
    };
  }
  const writes = (): ReturnType<typeof restoration> => restoration(aside, saves.records.shown(), Date.now());
  return writes() && (() => saves.records.write(writes()!));
}

function detailOf({ reason, record }: Aside): string {
  const { time } = fieldsOf(record);
  const date = typeof time === 'number' && new Date(time);
  const day =
    date && !Number.isNaN(date.getTime()) && date.toLocaleDateString('en-GB', { dateStyle: 'medium' });
  return day ? `${REASONS[reason]} · ${day}` : REASONS[reason];
}

export function AsideList(): VNode | null {
  const services = useServices();
  const setAside = services.saves.collection('aside');
  // A toast would lie behind the dialog, out of reach.
  const [done, setDone] = useState<{ text: string; undo?: () => void }>();
  const entries = [...setAside.byName.value];
  const hasAny = entries.length > 0;
  useEffect(() => {
    // For the titles of the proofs that the records name.
    if (hasAny) for (const { whole } of services.shelf.value) whole.prefetch();
  }, [hasAny]);
  if (!hasAny && !done) return null;

  const item = ([name, aside]: [string, Aside]): VNode => {
    const what = describeAside(aside, services.shelf.value);
    const putToUse = wayToUse(services, aside);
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
