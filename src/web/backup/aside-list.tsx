import type { VNode } from 'preact';
import type { Aside } from '../../save/aside.ts';
import { fieldsOf } from '../../save/record.ts';
import { collection } from '../state/records.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Icon } from '../ui/icon.tsx';
import { REASONS } from './wording.ts';

/** A pack comes out as its own file, ready to mend or to add again. */
function saveAside(aside: Aside): void {
  const { file, source } = fieldsOf(aside.record);
  if (typeof file === 'string' && typeof source === 'string')
    download(file || 'draft.cjs', source, 'application/octet-stream');
  else download('miau-record.json', JSON.stringify(aside, null, 2), 'application/json');
}

export function AsideList(): VNode | null {
  const records = [...collection('aside').byName.value];
  if (records.length === 0) return null;
  return (
    <details class="aside-list">
      <summary>Set aside ({records.length})</summary>
      <ul>
        {records.map(([name, aside]) => (
          <li key={name}>
            <span>
              {aside.key}
              <small>{REASONS[aside.reason]}</small>
            </span>
            <Button class="round" label={`Download ${aside.key}`} onPress={() => saveAside(aside)}>
              <Icon name="download" />
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
