import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft, Reason } from '../../../../editor/draft/draft.ts';
import { nounFor, type Emoji } from '../../../../editor/nouns/emoji-search.ts';
import { removeNoun, setNoun } from '../../../../pack/edit/nouns.ts';
import { MAX_NOUN_LENGTH } from '../../../../pack/limits.ts';
import { nativeDirection } from '../../../../pack/palette.ts';
import { RESERVED_WORDS } from '../../../../pack/reserved-words.ts';
import type { Palette, PaletteEntry, Side } from '../../../../pack/types.ts';
import { wordColor } from '../../../../scene/figure.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice, Toggle } from '../../../ui/fields.tsx';
import { DialogFoot } from '../forms/dialog-foot.tsx';
import { EmojiPicker } from './emoji-picker.tsx';
import { WalkPreview } from './walk-preview.tsx';
import './noun-dialog.css';

const FACES: readonly (readonly [Side | undefined, string])[] = [
  [undefined, 'Ahead'],
  ['left', 'Left'],
  ['right', 'Right'],
];

interface NounDialogProps {
  readonly draft: Draft;
  readonly palette: Palette;
  /** Null for a new noun. */
  readonly noun: string | null;
  readonly onClose: () => void;
}

export function NounDialog({ draft, palette, noun, onClose }: NounDialogProps): VNode {
  const [entry, setEntry] = useState<PaletteEntry | null>(noun === null ? null : palette[noun]);
  /** Until the author types a name, the emoji suggests one. */
  const [typedName, setTypedName] = useState(noun);
  const [suggestedName, setSuggestedName] = useState('');
  const [reason, setReason] = useState<Reason>();
  const name = (typedName ?? suggestedName).trim().toUpperCase();
  const previewName = name === '' || RESERVED_WORDS.includes(name) ? 'NOUN' : name;
  const faces = entry && (nativeDirection(name, { [name]: entry }) ?? undefined);

  const change = (fields: Partial<PaletteEntry>): void => setEntry(entry && { ...entry, ...fields });
  const choose = (emoji: Emoji): void => {
    setEntry({ ...entry, glyph: emoji.glyph });
    setSuggestedName(nounFor(emoji));
  };
  const finish = (refusal: Reason): void => (refusal === undefined ? onClose() : setReason(refusal));
  const save = (event: Event): void => {
    event.preventDefault();
    if (entry === null) setReason('Choose an emoji first.');
    else if (noun === null && Object.hasOwn(palette, name))
      setReason(`There is a noun called ${name} already.`);
    else finish(draft.edit((written) => setNoun(written, name, entry)));
  };

  return (
    <Dialog title={noun ?? 'A new noun'} class="noun-dialog" onClose={onClose}>
      <form onSubmit={save}>
        <EmojiPicker chosen={entry?.glyph ?? ''} onChoose={choose} />
        {entry && (
          <div class="noun-details">
            <div class="noun-row">
              <label class="noun-field">
                Name
                <input
                  required
                  readOnly={noun !== null}
                  maxLength={MAX_NOUN_LENGTH}
                  autocapitalize="characters"
                  spellcheck={false}
                  value={typedName ?? suggestedName}
                  onInput={(event) => setTypedName(event.currentTarget.value)}
                />
              </label>
              <label class="noun-field">
                Tile colour
                <input
                  type="color"
                  value={wordColor(previewName, { palette: { [previewName]: entry } })}
                  onInput={(event) => change({ color: event.currentTarget.value })}
                />
              </label>
            </div>
            <Choice
              name="faces"
              legend="Which way does the picture look?"
              options={FACES}
              value={faces ?? undefined}
              onChange={(side) => change({ faces: side })}
            />
            <div class="noun-row">
              <WalkPreview name={previewName} entry={entry} side="left" />
              <WalkPreview name={previewName} entry={entry} side="right" />
            </div>
            <Toggle
              label="Floor"
              detail="Drawn flat and dim, beneath everything"
              checked={entry.floor ?? false}
              onChange={(isFloor) => change({ floor: isFloor || undefined })}
            />
          </div>
        )}
        <DialogFoot reason={reason} action={noun === null ? 'Add noun' : 'Save'}>
          {noun !== null && (
            <Button onPress={() => finish(draft.edit((written) => removeNoun(written, noun)))}>Remove</Button>
          )}
        </DialogFoot>
      </form>
    </Dialog>
  );
}
