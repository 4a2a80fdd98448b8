import type { VNode } from 'preact';
import type { Settings } from '../../../save/settings.ts';
import { changeSettings, settings } from '../../platform/storage/settings.ts';

interface ChoiceProps<Name extends keyof Settings> {
  name: Name;
  legend: string;
  options: readonly (readonly [value: Settings[Name], label: string])[];
}

export function Choice<Name extends keyof Settings>({ name, legend, options }: ChoiceProps<Name>): VNode {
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

interface ToggleProps {
  name: 'markYouHeading' | 'muted' | 'showPad';
  label: string;
  detail?: string;
}

export function Toggle({ name, label, detail }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
}

/** Moving the slider also unmutes, as whoever moves it wants to hear the result. */
export function Volume(): VNode {
  const percent = Math.round(settings.value.volume * 100);
  return (
    <label class="volume">
      Volume
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        aria-valuetext={`${percent}%`}
        onInput={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber / 100, muted: false })}
      />
    </label>
  );
}
