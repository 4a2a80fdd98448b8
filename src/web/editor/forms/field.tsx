import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { Reason } from '../draft.ts';
import './forms.css';

interface FieldProps {
  label: string;
  value: string | undefined;
  placeholder?: string;
  /** Makes it a box of this many lines. */
  rows?: number;
  /** Called at each key. One visit to the field has one gesture, and so is one step of undo. */
  onEdit: (text: string, gesture: unknown) => Reason;
}

/** Text that the draft refuses stays in the field, with the reason beneath it once the author moves on. */
export function Field({ label, value = '', placeholder, rows, onEdit }: FieldProps): VNode {
  const id = useId();
  const gesture = useRef({});
  const [typed, setTyped] = useState<{ text: string; reason: Reason; leftAt?: string }>();
  const isRefused = typed?.leftAt === value;
  const shown = typed && (typed.leftAt === undefined || isRefused) ? typed.text : value;
  const props = {
    id,
    placeholder,
    value: shown,
    autocomplete: 'off',
    'aria-invalid': isRefused,
    'aria-describedby': `${id}-reason`,
    onInput({ currentTarget }: Event) {
      const text = (currentTarget as HTMLInputElement).value;
      setTyped({ text, reason: onEdit(text, gesture.current) });
    },
    onBlur() {
      gesture.current = {};
      setTyped((last) =>
        last?.reason === undefined ? undefined : { ...last, leftAt: last.leftAt ?? value },
      );
    },
  };
  return (
    <div class="desk-field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      <p id={`${id}-reason`} aria-live="polite">
        {isRefused && typed?.reason}
      </p>
    </div>
  );
}
