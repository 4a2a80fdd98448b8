import type { FieldPlace } from '../../pack/edit/field-text.ts';
import type { PackField, ProofFields } from '../../pack/edit/fields.ts';

const OF_PACK: Record<PackField, string> = {
  id: 'Pack id',
  title: 'Pack title',
  author: 'Author',
  description: 'Description',
  ending: 'Ending',
};

const OF_PROOF: Record<keyof ProofFields, string> = {
  id: 'Id',
  title: 'Title',
  chapter: 'Chapter',
  intro: 'Intro',
  hints: 'Hints',
  needs: 'Needs',
  solution: 'Solution',
};

/** What forms and messages call a field. */
export function fieldLabel(place: FieldPlace): string {
  return place.proof === undefined ? OF_PACK[place.field] : OF_PROOF[place.field];
}
