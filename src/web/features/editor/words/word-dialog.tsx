import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Draft, Reason } from '../../../../editor/draft/draft.ts';
import {
  colorIn,
  editOf,
  formOf,
  nameIn,
  reasonsIn,
  type WordField,
} from '../../../../editor/words/word-form.ts';
import { removeWord, setWord } from '../../../../pack/edit/words.ts';
import type { Pack } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { LabelledText } from '../forms/field.tsx';
import { DialogFoot } from '../forms/dialog-foot.tsx';
import './word-dialog.css';

interface WordDialogProps {
  readonly draft: Draft;
  readonly pack: Pack;
  /** None for a new word. */
  readonly word?: string;
  readonly onClose: () => void;
}

export function WordDialog({ draft, pack, word, onClose }: WordDialogProps): VNode {
  const id = useId();
  const [form, setForm] = useState(() => formOf(pack, word));
  /** An empty field is no fault until the author tries to save it. */
  const [wasSent, setSent] = useState(false);
  const [refusal, setRefusal] = useState<Reason>();
  const reasons = reasonsIn(pack, form);

  const finish = (reason: Reason): void => (reason === undefined ? onClose() : setRefusal(reason));
  const save = (event: Event): void => {
    event.preventDefault();
    setSent(true);
    const faulty = (['name', 'label', 'meaning', 'rules'] as const).find((field) => reasons[field]);
    if (faulty) document.getElementById(`${id}-${faulty}`)?.focus();
    else finish(draft.edit((written) => setWord(written, editOf(form))));
  };
  const text = (field: WordField, label: string, placeholder: string, rows?: number): VNode => (
    <LabelledText
      id={`${id}-${field}`}
      label={label}
      placeholder={placeholder}
      rows={rows}
      isCode={field === 'name' || field === 'rules'}
      value={form[field]}
      reason={wasSent || form[field] !== '' ? reasons[field] : undefined}
      onText={(typed) => {
        setForm({ ...form, [field]: typed });
        setRefusal(undefined);
      }}
    />
  );

  return (
    <Dialog title={word ?? 'A new word'} class="word-dialog" onClose={onClose}>
      <form class="editor-fields" onSubmit={save}>
        <div class="word-name">
          {text('name', 'Name', 'WAXY')}
          <div class="editor-field">
            <label for={`${id}-color`}>Tile colour</label>
            <input
              id={`${id}-color`}
              type="color"
              value={colorIn(form)}
              onInput={({ currentTarget }) => setForm({ ...form, color: currentTarget.value })}
            />
          </div>
        </div>
        {text('label', 'Label', 'What its tile shows, if not its name')}
        {text('meaning', 'Meaning', 'Slides, and melts beside fire.')}
        {text('rules', 'Rules', 'THIS IS PUSH\nTHIS NEAR FIRE IS MELT AND HOT', 4)}
        <p class="word-advice">
          One sentence a line. THIS stands for whatever IS {nameIn(form) || 'the word'}.
        </p>
        <DialogFoot reason={refusal} action={word === undefined ? 'Add word' : 'Save'}>
          {word !== undefined && (
            <Button onPress={() => finish(draft.edit((written) => removeWord(written, word)))}>Remove</Button>
          )}
        </DialogFoot>
      </form>
    </Dialog>
  );
}
