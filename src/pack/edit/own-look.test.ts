import { expect, test } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { HERON } from '../testing/images.ts';
import { fieldText, setFieldText } from './field-text.ts';
import { setPackField } from './fields.ts';
import { removeNoun, setNoun } from './nouns.ts';
import { choosePlace, placeData, removePlace, setPlace } from './places.ts';
import { plainSource } from './plain.ts';
import { removeWord, setWord } from './words.ts';

const SOURCE = JSON.stringify(
  {
    id: 'test',
    title: 'Test',
    labels: { is: 'IST', WICK: 'DOCHT', WAXY: 'WACHS' },
    palette: { WICK: '🕯️', DUCK: '🦆' },
    words: { WAXY: { meaning: 'Slides.', rules: [] } },
    places: { Moor: { like: 'hill', dark: { sky: '#123' } } },
    maps: [{ id: 'm', title: 'M', place: 'moor', board: 'CURSOR IS SELECT @a+cursor' }],
    proofs: [{ id: 'a', title: 'A', board: 'MIAU IS YOU miau 🦆' }],
  },
  null,
  2,
);
const START = { source: SOURCE, file: 'test.json', pack: await loadPack(SOURCE, 'test.json') };
const LABELS = { field: 'labels' };
const WAXY = { was: 'WAXY', name: 'WAXY', meaning: 'Slides.', rules: [] };
const typeLabels = (text) => (written) => setFieldText(written, LABELS, text).written;

test.each([
  [
    'an image for a glyph',
    (w) => setNoun(w, 'DUCK', { image: HERON, points: 'up', label: '鴨' }),
    { palette: { DUCK: { image: HERON, label: '鴨' } } },
  ],
  [
    'a terrain',
    (w) => setNoun(w, 'WICK', { glyph: '🕯️', terrain: 'hedge' }),
    { palette: { WICK: { terrain: 'hedge' } } },
  ],
  ['a version', (w) => setPackField(w, 'version', '1.2 '), { version: '1.2' }],
  ['a language', (w) => setPackField(w, 'lang', 'de'), { lang: 'de' }],
  [
    'labels',
    typeLabels('is = SIND\r\n\n YOU: DU DA\nwin 勝'),
    { labels: { IS: 'SIND', YOU: 'DU DA', WIN: '勝' } },
  ],
  ["a word's label", (w) => setWord(w, { ...WAXY, label: '蝋' }), { words: { WAXY: { label: '蝋' } } }],
  [
    'a new name for a labelled word',
    (w) => setWord(w, { ...WAXY, name: 'SLY' }),
    { labels: { SLY: 'WACHS' } },
  ],
  [
    'the removal of what has labels',
    (w) => removeWord(removeNoun(w, 'WICK'), 'WAXY'),
    { labels: { IS: 'IST' } },
  ],
  ["the pack's place", (w) => choosePlace(w, undefined, 'moor'), { place: 'moor' }],
  ["a map's place", (w) => choosePlace(w, 1, 'pond'), { proofs: [{ mapPlace: 'pond' }] }],
  [
    'a changed place',
    (w) => setPlace(w, 'moor', { like: 'pond', life: 'snow' }),
    { places: { moor: { life: 'snow', horizon: 'reeds' } } },
  ],
  [
    'a new place for an old',
    (w) => setPlace(removePlace(choosePlace(w, 1, undefined), 'moor'), 'Fen', {}),
    { places: { fen: {} } },
  ],
])(
  '%s is written so that the file, and a plain copy, load as the draft stands',
  async (_, edit, expected) => {
    const { source, pack } = edit(START);
    expect(pack).toMatchObject(expected);
    expect(await loadPack(source, 'test.json')).toEqual(pack);
    expect(await loadPack(plainSource(pack, 'test.json'), 'test.json')).toEqual(pack);
  },
);

test.each([
  [typeLabels('IS IST\nPUHS X'), 'Line 2: unknown word "PUHS": did you mean PUSH?'],
  [typeLabels('IS ='), 'Line 1: write a word and its label'],
  [typeLabels('IS A\nis B'), 'Line 2: IS has a line already'],
  [(w) => setPackField(w, 'lang', 'German'), 'must be a language tag'],
  [(w) => setNoun(w, 'DUCK', { image: HERON.slice(0, -20) }), 'The image of DUCK is cut off'],
  [(w) => removePlace(w, 'moor'), '"moor" is still the place of "M"'],
  [(w) => setPlace(w, 'the moor', {}), 'the moor'],
])('bad edit %# is refused', (edit, reason) => {
  expect(() => edit(START)).toThrow(reason);
});

test('forms start from what is written, and change nothing by themselves', () => {
  expect(typeLabels(fieldText(START.pack, LABELS))(START)).toBe(START);
  expect(placeData(START, 'moor')).toEqual({ like: 'hill', dark: { sky: '#123' } });
  expect(setPlace(START, 'moor', placeData(START, 'moor')).source).toBe(SOURCE);
});
