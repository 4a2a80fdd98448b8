import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { fieldLabel } from '../../../../editor/draft/field-labels.ts';
import { samePlace } from '../../../../editor/draft/refused-text.ts';
import { fieldText, type FieldPlace } from '../../../../pack/edit/field-text.ts';
import './field.css';

function idOf({ field, proof }: FieldPlace): string {
  return `field-${proof ?? 'pack'}-${field}`;
}

/** Brings a field of the open panel into view, with its reason, and puts the caret in it. */
export function focusField(place: FieldPlace): void {
  const input = document.getElementById(idOf(place));
  input?.focus({ preventScroll: true });
  input?.parentElement?.scrollIntoView({ block: 'nearest' });
}

interface FieldProps {
  draft: Draft;
  place: FieldPlace;
  placeholder?: string;
  /** Makes it a box of this many lines. */
  rows?: number;
}

/** Each key edits the draft, and one visit to the field is one step of undo. */
export function Field({ draft, place, placeholder, rows }: FieldProps): VNode {
  const id = idOf(place);
  const visit = useRef({});
  // The draft tidies what it stores, which must not happen under the caret.
  const [typed, setTyped] = useState<{ text: string; step: symbol }>();
  const isTyping = typed?.step === draft.step.value;
  const refused = draft.refused.value.find((each) => samePlace(each.place, place));
  const props = {
    id,
    placeholder,
    value: isTyping ? typed.text : (refused?.text ?? fieldText(draft.pack.value!, place)),
    autocomplete: 'off',
    'aria-invalid': refused !== undefined,
    'aria-describedby': `${id}-reason`,
    onInput({ currentTarget }: Event) {
      const text = (currentTarget as HTMLInputElement).value;
      draft.typeInto(place, text, visit.current);
      setTyped({ text, step: draft.step.peek() });
    },
    onBlur() {
      visit.current = {};
      setTyped(undefined);
    },
  };
  return (
    <div class="editor-field">
      <label for={id}>{fieldLabel(place)}</label>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      <p id={`${id}-reason`}>{refused?.reason}</p>
    </div>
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
