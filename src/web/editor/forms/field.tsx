import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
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
  const [typed, setTyped] = useState<{ text: string; reason: Reason; isLeft?: true }>();
  const isRefused = typed?.isLeft ?? false;
  // A change from elsewhere, such as an undo, takes the place of what was typed.
  const isOwnChange = useRef(false);
  useLayoutEffect(() => {
    if (!isOwnChange.current) setTyped(undefined);
  }, [value]);
  useLayoutEffect(() => void (isOwnChange.current = false));
  const props = {
    id,
    placeholder,
    value: typed?.text ?? value,
    autocomplete: 'off',
    'aria-invalid': isRefused,
    'aria-describedby': `${id}-reason`,
    onInput({ currentTarget }: Event) {
      const text = (currentTarget as HTMLInputElement).value;
      isOwnChange.current = true;
      setTyped({ text, reason: onEdit(text, gesture.current) });
    },
    onBlur() {
      gesture.current = {};
      setTyped((last) => (last?.reason === undefined ? undefined : { ...last, isLeft: true }));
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
