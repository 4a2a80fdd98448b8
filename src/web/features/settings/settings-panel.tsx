import './settings.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BackupPanel } from '../backup/backup-panel.tsx';
import { ControlsHelp } from './controls-help.tsx';
import { Choice, Toggle, Volume } from './fields.tsx';

function General(): VNode {
  return (
    <>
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
      <div class="sound">
        <Volume />
        <Toggle name="muted" label="Mute" />
      </div>
      <Toggle name="showPad" label="D-pad" detail="Buttons for moving. Swipes work without it." />
      <Toggle
        name="markYouHeading"
        label="Heading marker on YOU"
        detail="Shows which way you are heading, up and down included."
      />
      <BackupPanel />
    </>
  );
}

const VIEWS = ['General', 'Controls'] as const;

export function SettingsPanel(): VNode {
  const [view, setView] = useState<(typeof VIEWS)[number]>('General');
  return (
    <>
      <div class="settings-views">
        {VIEWS.map((name) => (
          <button key={name} type="button" aria-pressed={name === view} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
      </div>
      {view === 'General' ? <General /> : <ControlsHelp />}
    </>
  );
}
