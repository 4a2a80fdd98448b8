import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../../save/settings.ts';
import { Choice, Toggle } from '../../ui/fields.tsx';
import { useServices } from '../../ui/use-services.ts';
import { BackupPanel } from '../backup/backup-panel.tsx';
import { ControlsHelp } from './controls-help.tsx';
import './settings-panel.css';

/** Moving the slider also unmutes, as whoever moves it wants to hear the result. */
function Volume({ name, label }: { name: 'volume' | 'musicVolume'; label: string }): VNode {
  const { settings } = useServices();
  const percent = Math.round(settings.current.value[name] * 100);
  return (
    <label class="volume">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        aria-valuetext={`${percent}%`}
        onInput={(event) =>
          settings.change({ [name]: event.currentTarget.valueAsNumber / 100, muted: false })
        }
      />
    </label>
  );
}

function General(): VNode {
  const { settings } = useServices();
  const now = settings.current.value;
  return (
    <>
      <Choice<Settings['theme']>
        name="theme"
        value={now.theme}
        onChange={(theme) => settings.change({ theme })}
        legend="Theme"
        options={[
          ['dark', 'Dark'],
          ['light', 'Light'],
          ['system', 'System'],
        ]}
      />
      <Choice<Settings['motion']>
        name="motion"
        value={now.motion}
        onChange={(motion) => settings.change({ motion })}
        legend="Motion"
        options={[
          ['full', 'Full'],
          ['reduced', 'Reduced'],
          ['system', 'System'],
        ]}
      />
      <div class="sound" role="group" aria-label="Volume">
        <Volume name="musicVolume" label="Music" />
        <Volume name="volume" label="Effects" />
      </div>
      <Toggle checked={now.muted} onChange={(muted) => settings.change({ muted })} label="Mute" />
      <Choice<'touch' | 'always' | 'never'>
        name="pad"
        value={!now.showPad ? 'never' : now.padWithMouse ? 'always' : 'touch'}
        onChange={(when) => settings.change({ showPad: when !== 'never', padWithMouse: when === 'always' })}
        legend="D-pad"
        options={[
          ['touch', 'For touch'],
          ['always', 'Always'],
          ['never', 'Never'],
        ]}
      />
      <Toggle
        checked={now.markYouHeading}
        onChange={(markYouHeading) => settings.change({ markYouHeading })}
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
