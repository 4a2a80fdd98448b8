import type { VNode } from 'preact';
import type { Settings } from '../../../save/settings.ts';
import { useServices } from '../../ui/use-services.ts';

interface ChoiceProps<Name extends keyof Settings> {
  name: Name;
  legend: string;
  options: readonly (readonly [value: Settings[Name], label: string])[];
}

export function Choice<Name extends keyof Settings>({ name, legend, options }: ChoiceProps<Name>): VNode {
  const { settings } = useServices();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <label key={label}>
          <input
            type="radio"
            name={name}
            checked={settings.current.value[name] === value}
            onChange={() => settings.change({ [name]: value })}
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
  const { settings } = useServices();
  return (
    <label class="toggle">
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        checked={settings.current.value[name]}
        onChange={(event) => settings.change({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
}

/** Moving the slider also unmutes, as whoever moves it wants to hear the result. */
export function Volume(): VNode {
  const { settings } = useServices();
  const percent = Math.round(settings.current.value.volume * 100);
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
        onInput={(event) =>
          settings.change({ volume: event.currentTarget.valueAsNumber / 100, muted: false })
        }
      />
    </label>
  );
}
