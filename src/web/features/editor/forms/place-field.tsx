import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { boardAt } from '../../../../pack/edit/board-index.ts';
import { choosePlace } from '../../../../pack/edit/places.ts';
import { BUILT_IN_PLACES, placeNameOf, USUAL_PLACE } from '../../../../pack/places/built-in.ts';
import type { Pack } from '../../../../pack/types.ts';
import { useReportRefusal } from '../report-refusal.ts';
import { LabelledChoice, named } from './field.tsx';

/** The place of the board with this index, or without one of the pack. */
export function PlaceField({ draft, pack, index }: { draft: Draft; pack: Pack; index?: number }): VNode {
  const reportRefusal = useReportRefusal();
  const board = index === undefined ? undefined : boardAt(pack, index);
  const otherwise = board
    ? `As the ${board.mapPlace ? 'map' : 'pack'}: ${placeNameOf(pack, { mapPlace: board.mapPlace })}`
    : `The usual: ${USUAL_PLACE}`;
  return (
    <LabelledChoice
      id={useId()}
      label="Place"
      value={(board ?? pack).place ?? ''}
      options={[['', otherwise], ...named(Object.keys({ ...pack.places, ...BUILT_IN_PLACES }))]}
      onChoose={(name) =>
        reportRefusal(draft.edit((written) => choosePlace(written, index, name || undefined)))
      }
    />
  );
}
