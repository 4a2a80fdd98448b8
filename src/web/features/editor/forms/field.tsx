import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { fieldLabel } from '../../../../editor/draft/field-labels.ts';
import { samePlace } from '../../../../editor/draft/refused-text.ts';
import { fieldText, type FieldPlace } from '../../../../pack/edit/field-text.ts';
import { capitalised } from '../../../../text/index.ts';
import './field.css';

function idOf({ field, board }: FieldPlace): string {
  return `field-${board ?? 'pack'}-${field}`;
}

/** Brings a field of the open panel into view, with its reason, and puts the caret in it. */
export function focusField(place: FieldPlace): void {
  const input = document.getElementById(idOf(place));
  input?.focus({ preventScroll: true });
  input?.parentElement?.scrollIntoView({ block: 'nearest' });
}

interface LabelledTextProps {
  id: string;
  label: string;
  value: string;
  /** What is wrong with the value. */
  reason?: string;
  placeholder?: string;
  /** Makes it a box of this many lines. */
  rows?: number;
  /** It holds words of the game, which no dictionary should correct. */
  isCode?: boolean;
  onText: (text: string) => void;
  onBlur?: () => void;
}

export function LabelledText({ label, reason, rows, isCode, onText, ...given }: LabelledTextProps): VNode {
  const props = {
    ...given,
    ...(isCode && ({ autocapitalize: 'characters', spellcheck: false } as const)),
    autocomplete: 'off',
    'aria-invalid': reason !== undefined,
    'aria-describedby': `${given.id}-reason`,
    onInput: ({ currentTarget }: Event) => onText((currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="editor-field">
      <label for={given.id}>{label}</label>
      {rows ? <textarea rows={rows} style={{ '--rows': rows }} {...props} /> : <input {...props} />}
      <p id={`${given.id}-reason`}>{reason}</p>
    </div>
  );
}

interface LabelledChoiceProps<Value> {
  id: string;
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChoose: (value: Value) => void;
}

/** Options that are shown by their own names. */
export function named<Value extends string>(values: readonly Value[]): [Value, string][] {
  return values.map((value) => [value, capitalised(value)]);
}

export function LabelledChoice<Value extends string>(props: LabelledChoiceProps<Value>): VNode {
  const { id, label, value, options, onChoose } = props;
  return (
    <div class="editor-field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FieldProps extends Pick<LabelledTextProps, 'placeholder' | 'rows'> {
  draft: Draft;
  place: FieldPlace;
}

/** Each key edits the draft, and one visit to the field is one step of undo. */
export function Field({ draft, place, placeholder, rows }: FieldProps): VNode {
  const visit = useRef({});
  // The draft tidies what it stores, which must not happen under the caret.
  const [typed, setTyped] = useState<{ text: string; step: symbol }>();
  const isTyping = typed?.step === draft.step.value;
  const refused = draft.refused.value.find((each) => samePlace(each.place, place));
  return (
    <LabelledText
      id={idOf(place)}
      label={fieldLabel(place)}
      placeholder={placeholder}
      rows={rows}
      value={isTyping ? typed.text : (refused?.text ?? fieldText(draft.pack.value!, place))}
      reason={refused?.reason}
      onText={(text) => {
        draft.typeInto(place, text, visit.current);
        setTyped({ text, step: draft.step.peek() });
      }}
      onBlur={() => {
        visit.current = {};
        setTyped(undefined);
      }}
    />
  );
}

/** Fields one above another. They take no text while the source is broken. */
export function Fields({ draft, children }: { draft: Draft; children: ComponentChildren }): VNode {
  return (
    <fieldset class="editor-fields" disabled={draft.broken.value}>
      {children}
    </fieldset>
  );
}

export function FieldPair({ children }: { children: ComponentChildren }): VNode {
  return <div class="editor-field-pair">{children}</div>;
}
