import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { Draft, Reason } from '../../../../editor/draft/draft.ts';
import { Checker } from '../../../../pack/checker.ts';
import { boardAt } from '../../../../pack/edit/board-index.ts';
import {
  choosePlace,
  placeData,
  removePlace,
  setPlace,
  type PlaceData,
} from '../../../../pack/edit/places.ts';
import { BUILT_IN_PLACES, placeNameOf, USUAL_PLACE } from '../../../../pack/places/built-in.ts';
import { checkPlaces } from '../../../../pack/places/check-places.ts';
import { HORIZONS, KEYS, LIVES, PATTERNS, SCALES, TEMPOS, VOICES } from '../../../../pack/places/types.ts';
import type { Pack } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { DialogFoot } from './dialog-foot.tsx';
import { FieldPair, LabelledChoice, LabelledText, named } from './field.tsx';
import './place-dialog.css';

const COLORS = named(['ground', 'sky', 'land', 'glow'] as const);
const THEMES = named(['dark', 'light'] as const);

interface PlaceDialogProps {
  readonly draft: Draft;
  readonly pack: Pack;
  /** Of the board on show. */
  readonly index: number;
  /** None for a new place. */
  readonly was?: string;
  readonly onClose: () => void;
}

/** It shows every part of the place, and stores only those that the author sets. */
export function PlaceDialog({ draft, pack, index, was, onClose }: PlaceDialogProps): VNode {
  const id = useId();
  const board = boardAt(pack, index);
  const [name, setName] = useState(was ?? '');
  const [data, setData] = useState((): PlaceData => {
    if (was !== undefined)
      return (
        placeData({ source: draft.source.value, file: draft.file.value, pack }, was) ?? pack.places![was]
      );
    const current = placeNameOf(pack, board);
    return { like: Object.hasOwn(BUILT_IN_PLACES, current) ? current : USUAL_PLACE };
  });
  const [reason, setReason] = useState<Reason>();
  const { place, preview } = useMemo(() => {
    const places = checkPlaces({ places: { tried: data } }, new Checker());
    return {
      place: places.tried,
      preview: { pack: { ...pack, places }, proof: { ...board, place: 'tried' } },
    };
  }, [data, pack]);

  const change = (fields: PlaceData): void => setData({ ...data, ...fields });
  const changeMusic = (fields: PlaceData['music']): void => change({ music: { ...data.music, ...fields } });
  const finish = (refusal: Reason): void => (refusal === undefined ? onClose() : setReason(refusal));
  const save = (event: Event): void => {
    event.preventDefault();
    const key = name.trim().toLowerCase();
    if (was !== undefined) finish(draft.edit((written) => setPlace(written, was, data)));
    else if (key === '') setReason('It needs a name.');
    else if (Object.hasOwn(pack.places ?? {}, key)) setReason(`There is a place called ${key} already.`);
    // A pack that has chosen no place yet takes its first own one.
    else
      finish(
        draft.edit((written) => choosePlace(setPlace(written, key, data), undefined, pack.place ?? key)),
      );
  };
  const choice = <Value extends string>(
    label: string,
    values: readonly Value[],
    value: Value,
    onChoose: (value: Value) => void,
  ): VNode => (
    <LabelledChoice
      id={`${id}-${label}`}
      label={label}
      value={value}
      options={named(values)}
      onChoose={onChoose}
    />
  );

  return (
    <Dialog title={was ?? 'A new place'} class="place-dialog" onClose={onClose}>
      <form onSubmit={save}>
        <div class="editor-fields">
          {was === undefined && (
            <LabelledText id={`${id}-name`} label="Name" placeholder="moor" value={name} onText={setName} />
          )}
          <Thumbnail of={preview} />
          <FieldPair>
            {choice(
              'Like',
              Object.keys(BUILT_IN_PLACES),
              data.like?.trim().toLowerCase() ?? USUAL_PLACE,
              (like) => change({ like }),
            )}
            {choice('Pattern', PATTERNS, place.pattern, (pattern) => change({ pattern }))}
            {choice('Horizon', HORIZONS, place.horizon, (horizon) => change({ horizon }))}
            {choice('Life', LIVES, place.life, (life) => change({ life }))}
          </FieldPair>
        </div>
        <div class="editor-fields">
          {THEMES.map(([theme, title]) => (
            <fieldset key={theme} class="place-colors">
              <legend class="eyebrow">{title} theme</legend>
              {COLORS.map(([part, label]) => (
                <div key={part} class="editor-field">
                  <label for={`${id}-${theme}-${part}`}>{label}</label>
                  <input
                    id={`${id}-${theme}-${part}`}
                    type="color"
                    value={place[theme][part]}
                    onInput={({ currentTarget }) =>
                      change({ [theme]: { ...data[theme], [part]: currentTarget.value } })
                    }
                  />
                </div>
              ))}
            </fieldset>
          ))}
          <p class="eyebrow">Music</p>
          <FieldPair>
            {choice('Voice', VOICES, place.music.voice, (voice) => changeMusic({ voice }))}
            {choice('Key', KEYS, place.music.key, (key) => changeMusic({ key }))}
            {choice('Scale', SCALES, place.music.scale, (scale) => changeMusic({ scale }))}
            <div class="editor-field">
              <label for={`${id}-tempo`}>Tempo: {place.music.tempo}</label>
              <input
                id={`${id}-tempo`}
                type="range"
                min={TEMPOS.slowest}
                max={TEMPOS.fastest}
                value={place.music.tempo}
                onInput={({ currentTarget }) => changeMusic({ tempo: currentTarget.valueAsNumber })}
              />
            </div>
          </FieldPair>
        </div>
        <DialogFoot reason={reason} action={was === undefined ? 'Add place' : 'Save'}>
          {was !== undefined && (
            <Button onPress={() => finish(draft.edit((written) => removePlace(written, was)))}>Remove</Button>
          )}
        </DialogFoot>
      </form>
    </Dialog>
  );
}
