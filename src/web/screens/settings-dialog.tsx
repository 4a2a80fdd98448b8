import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Settings } from '../../save/settings.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { Dialog } from '../ui/dialog.tsx';

const isOpen = signal(false);
const backup = signal<VNode | null>(null);

export function openSettings(): void {
  isOpen.value = true;
  import('../backup/backup-panel.tsx').then(
    ({ BackupPanel }) => (backup.value = <BackupPanel />),
    () => (backup.value = <p>Backups could not be loaded. Check your connection and reload the page.</p>),
  );
}

interface ChoiceProps<Name extends keyof Settings> {
  name: Name;
  legend: string;
  options: readonly (readonly [value: Settings[Name], label: string])[];
}

function Choice<Name extends keyof Settings>({ name, legend, options }: ChoiceProps<Name>): VNode {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <label key={label}>
          <input
            type="radio"
            name={name}
            checked={settings.value[name] === value}
            onChange={() => changeSettings({ [name]: value })}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function SettingsDialog(): VNode | null {
  if (!isOpen.value) return null;
  return (
    <Dialog title="Settings" onClose={() => (isOpen.value = false)}>
      <Choice
        name="theme"
        legend="Theme"
        options={[
          ['dark', 'Dark'],
          ['light', 'Light'],
          ['system', 'System'],
        ]}
      />
      <Choice
        name="motion"
        legend="Motion"
        options={[
          ['full', 'Full'],
          ['reduced', 'Reduced'],
          ['system', 'System'],
        ]}
      />
      <label class="toggle">
        <span>
          Heading marker on YOU
          <small>Shows which way you are heading, up and down included.</small>
        </span>
        <input
          type="checkbox"
          checked={settings.value.markYouHeading}
          onChange={(event) => changeSettings({ markYouHeading: event.currentTarget.checked })}
        />
      </label>
      {backup.value}
    </Dialog>
  );
}
