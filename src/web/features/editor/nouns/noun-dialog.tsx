import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Draft, Reason } from '../../../../editor/draft/draft.ts';
import { nounFor, type Emoji } from '../../../../editor/nouns/emoji-search.ts';
import { imageOfFile, nounOfFile } from '../../../../editor/nouns/image-file.ts';
import { removeNoun, setNoun } from '../../../../pack/edit/nouns.ts';
import { Refusal } from '../../../../pack/edit/written-pack.ts';
import { MAX_IMAGE_SIDE, MAX_LABEL_LENGTH, MAX_NOUN_LENGTH } from '../../../../pack/limits.ts';
import { nativeDirection } from '../../../../pack/palette.ts';
import { RESERVED_WORDS } from '../../../../pack/reserved-words.ts';
import { TERRAINS } from '../../../../pack/terrain.ts';
import type { Palette, PaletteEntry, Side } from '../../../../pack/types.ts';
import { wordColor } from '../../../../scene/figure.ts';
import { chooseFiles } from '../../../platform/files.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice, Toggle } from '../../../ui/fields.tsx';
import { DialogFoot } from '../forms/dialog-foot.tsx';
import { LabelledChoice, named } from '../forms/field.tsx';
import { EmojiPicker } from './emoji-picker.tsx';
import { WalkPreview } from './walk-preview.tsx';
import './noun-dialog.css';

const FACES: readonly (readonly [Side | undefined, string])[] = [
  [undefined, 'Ahead'],
  ['left', 'Left'],
  ['right', 'Right'],
];

const POINTS = [
  ['', 'No'],
  ['up', 'Points up'],
  ['down', 'Points down'],
  ['left', 'Points left'],
  ['right', 'Points right'],
] as const;

interface NounDialogProps {
  readonly draft: Draft;
  readonly palette: Palette;
  /** Null for a new noun. */
  readonly noun: string | null;
  readonly onClose: () => void;
}

export function NounDialog({ draft, palette, noun, onClose }: NounDialogProps): VNode {
  const id = useId();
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
    setEntry({ ...entry, glyph: emoji.glyph, image: undefined });
    setSuggestedName(nounFor(emoji));
  };
  const upload = async ([file]: File[]): Promise<void> => {
    const suggested = nounOfFile(file.name);
    try {
      const image = await imageOfFile(file, typedName ? name : suggested);
      setEntry((old) => ({ ...old, glyph: undefined, image }));
      setSuggestedName(suggested);
      setReason(undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setReason(error.message);
    }
  };
  const finish = (refusal: Reason): void => (refusal === undefined ? onClose() : setReason(refusal));
  const save = (event: Event): void => {
    event.preventDefault();
    if (entry === null) setReason('Choose an emoji or an image first.');
    else if (noun === null && Object.hasOwn(palette, name))
      setReason(`There is a noun called ${name} already.`);
    else finish(draft.edit((written) => setNoun(written, name, entry)));
  };

  return (
    <Dialog title={noun ?? 'A new noun'} class="noun-dialog" onClose={onClose}>
      <form onSubmit={save}>
        <div class="noun-parts">
          <div class="noun-details">
            <EmojiPicker chosen={entry?.glyph ?? ''} onChoose={choose} />
            <Button onPress={() => chooseFiles(false, (files) => void upload(files))}>Upload an image</Button>
            <small>
              A PNG of up to {MAX_IMAGE_SIDE} by {MAX_IMAGE_SIDE} pixels.
            </small>
          </div>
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
                  Label
                  <input
                    dir="auto"
                    maxLength={MAX_LABEL_LENGTH}
                    placeholder={name}
                    defaultValue={entry.label}
                    onInput={(event) => change({ label: event.currentTarget.value.trim() || undefined })}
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
              <Choice<Side | undefined | null>
                name="faces"
                legend="Which way does the picture look?"
                options={FACES}
                value={entry.points ? null : (faces ?? undefined)}
                onChange={(side) => change({ faces: side ?? undefined, points: undefined })}
              />
              <div class="noun-row">
                <WalkPreview name={previewName} entry={entry} side="left" />
                <WalkPreview name={previewName} entry={entry} side="right" />
              </div>
              <div class="noun-row">
                <LabelledChoice
                  id={`${id}-points`}
                  label="Rotates like an arrow"
                  value={entry.points ?? ''}
                  options={POINTS}
                  onChoose={(points) => change({ points: points || undefined, faces: undefined })}
                />
                <LabelledChoice
                  id={`${id}-terrain`}
                  label="Terrain"
                  value={entry.terrain ?? ''}
                  options={[['', 'As its glyph has'], ...named(TERRAINS)]}
                  onChoose={(terrain) => change({ terrain: terrain || undefined })}
                />
              </div>
              <Toggle
                label="Floor"
                detail="Drawn small and flat, beneath everything"
                checked={entry.floor ?? false}
                onChange={(isFloor) => change({ floor: isFloor || undefined })}
              />
            </div>
          )}
        </div>
        <DialogFoot reason={reason} action={noun === null ? 'Add noun' : 'Save'}>
          {noun !== null && (
            <Button onPress={() => finish(draft.edit((written) => removeNoun(written, noun)))}>Remove</Button>
          )}
        </DialogFoot>
      </form>
    </Dialog>
  );
}
