import { expect, test } from 'vitest';
import { linesOf } from './tile-lines.ts';

const parted = (text, most = 2) => linesOf(text, most).join('/');

test.each([
  'DE/FEAT FOL/LOW BE/COME SE/LECT DE/TURN RE/VERSE RE/VERT BRO/KEN PHAN/TOM WON/DER YEL/LOW PUR/PLE SIL/VER OR/ANGE',
  'LONE/LY SEL/DOM FAC/ING WITH/OUT NEXT/TO SEE/ING FACED/BY FEEL/ING POW/ER EMP/TY BE/LOW',
  'SPROUT BRIDGE CLOUD MOUSE STRENGTH ABOVE',
  'FIRE/FLY BUTTER/FLY MUSH/ROOM ROCK/ET CAS/TLE SQUIR/REL SCHLÜS/SEL Spie/gel КОШ/КА あな/た',
  'ICE-/CREAM מכונית سلحفاة बिल्लियाँ',
])('words are parted by syllable, or not at all: %s', (words) => {
  expect(words.split(' ').map((word) => parted(word.replace('/', '')))).toEqual(words.split(' '));
});

test('a long word takes three lines', () => {
  expect(parted('HIPPOPOTAMUS', 3)).toBe('HIPPO/POTA/MUS');
});

test("an author's space or soft hyphen decides", () => {
  expect([parted('A BRIDGE'), parted('WACH\u00adSTUBE'), parted('WACH\u00adS', 1)]).toEqual([
    'A/BRIDGE',
    'WACH/STUBE',
    'WACHS',
  ]);
});
