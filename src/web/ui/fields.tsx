import type { VNode } from 'preact';
import './fields.css';

interface ChoiceProps<Value> {
  name: string;
  legend: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ name, legend, options, value, onChange }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={label}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  detail?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, detail, checked, onChange }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
