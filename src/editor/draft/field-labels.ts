import type { FieldPlace } from '../../pack/edit/field-text.ts';
import type { PackField, BoardFields } from '../../pack/edit/fields.ts';

const OF_PACK: Record<PackField | 'labels', string> = {
  id: 'Pack id',
  title: 'Pack title',
  author: 'Author',
  version: 'Version',
  license: 'Licence',
  lang: 'Language',
  labels: 'Labels',
  description: 'Description',
  ending: 'Ending',
  secondEnding: 'Second ending',
};

const OF_BOARD: Record<keyof BoardFields, string> = {
  id: 'Id',
  title: 'Title',
  chapter: 'Chapter',
  intro: 'Intro',
  outro: 'Outro',
  clear: 'Wins to clear',
  parent: 'Parent',
  hints: 'Hints',
  needs: 'Needs',
  solution: 'Solution',
};

/** What forms and messages call a field. */
export function fieldLabel(place: FieldPlace): string {
  return place.board === undefined ? OF_PACK[place.field] : OF_BOARD[place.field];
}
