import { boardAt, indexOfBoard } from '../../pack/edit/board-index.ts';
import { fieldText, type FieldPlace } from '../../pack/edit/field-text.ts';
import type { Pack } from '../../pack/types.ts';
import { everyBoard } from '../../pack/world/ways.ts';

/** Typed text that the source does not hold. It stays in its field until it is mended or discarded. */
export interface RefusedText {
  readonly place: FieldPlace;
  readonly text: string;
  readonly reason: string;
}

export function samePlace(a: FieldPlace, b: FieldPlace): boolean {
  return a.field === b.field && a.board === b.board;
}

/** Each text follows its board through an edit. It goes when its field is deleted, or set in another way. */
export function carryOver(
  texts: readonly RefusedText[],
  before: Pack | null,
  after: Pack | null,
): readonly RefusedText[] {
  if (before === null || after === null || before === after) return texts;
  return texts.flatMap((refused) => {
    let { place } = refused;
    if (place.board !== undefined) {
      const { id } = boardAt(before, place.board);
      const moved = indexOfBoard(after, id);
      if (moved >= 0) place = { field: place.field, board: moved };
      // With as many boards as before, this one has only changed its id.
      else if (everyBoard(after).length !== everyBoard(before).length) return [];
    }
    return fieldText(before, refused.place) === fieldText(after, place) ? [{ ...refused, place }] : [];
  });
}
