import { fieldText, type FieldPlace } from '../../pack/edit/field-text.ts';
import type { Pack } from '../../pack/types.ts';

/** Typed text that the source does not hold. It stays in its field until it is mended or discarded. */
export interface RefusedText {
  readonly place: FieldPlace;
  readonly text: string;
  readonly reason: string;
}

export function samePlace(a: FieldPlace, b: FieldPlace): boolean {
  return a.field === b.field && a.proof === b.proof;
}

/** Each text follows its proof through an edit. It goes when its field is deleted, or set in another way. */
export function carryOver(
  texts: readonly RefusedText[],
  before: Pack | null,
  after: Pack | null,
): readonly RefusedText[] {
  if (before === null || after === null || before === after) return texts;
  return texts.flatMap((refused) => {
    let { place } = refused;
    if (place.proof !== undefined) {
      const { id } = before.proofs[place.proof];
      const moved = after.proofs.findIndex((proof) => proof.id === id);
      if (moved >= 0) place = { field: place.field, proof: moved };
      // With as many proofs as before, this one has only changed its id.
      else if (after.proofs.length !== before.proofs.length) return [];
    }
    return fieldText(before, refused.place) === fieldText(after, place) ? [{ ...refused, place }] : [];
  });
}
