const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const NOTE = /^([A-G])(SHARP|FLAT)?([456])?$/;
const USUAL_OCTAVE = 5;

/** The letter tiles that are longer than two characters. */
export const ACCIDENTALS: readonly string[] = ['SHARP', 'FLAT'];

/** The letter tiles that spell a note, or undefined for other text. */
export function lettersOfNote(note: string): string[] | undefined {
  return NOTE.exec(note)?.slice(1).filter(Boolean);
}

/** The MIDI number of a note such as C, FSHARP or BFLAT4, or undefined for other text. */
export function pitchOf(note: string): number | undefined {
  const [, letter, accidental, octave = USUAL_OCTAVE] = NOTE.exec(note) ?? [];
  if (!letter) return undefined;
  return 12 * (Number(octave) + 1) + SEMITONES[letter] + (accidental === 'SHARP' ? 1 : accidental ? -1 : 0);
}
