const VOWELS = 'AEIOUYАЕИОУЫЭЮЯІΑΕΗΙΟΥΩ';
/** Vowels, and the consonants from there to the next syllable's vowel or to an ending such as PLE. */
const SYLLABLE = RegExp(`[${VOWELS}]+(?![${VOWELS}])[^${VOWELS}]*?(?=[${VOWELS}]|([BCDFGKPTZ]LE$))`, 'g');
/** What the next syllable takes of those consonants. It leaves CK, X and the W of OW. */
const ONSET = /(?:CK|X|OW)$|([CPSTW]H|[BCDFGPT]R|[BCFGP]L|.)$/;
const ENDING = /^(.{2,4}[^F])(ING|LY|OUT|BY|\d)$/;
/** No syllable, unlike PLE. */
const SILENT_ENDING = /^.[^L]?E[SD]?$/;
/** Scripts of square characters, which may break anywhere. */
export const SQUARE = /[\u2e80-\ud7ff]/;
/** No break is guessed in any other script, where letters may be joined or marked. */
const UNJOINED = /^[ -\u02ff\u0370-\u052f\u1e00-\u1fff\u2e80-\ud7ff]+$/;
const LONGEST_LINE = 8;
const SOFT_HYPHEN = '\u00ad';

/** Goes by the spelling of English, which serves tolerably for other European languages. */
function syllableStarts(text: string): number[] {
  const word = text.replace(/./g, (letter) => letter.normalize('NFD').toUpperCase()[0]);
  const stem = ENDING.exec(word)?.[1];
  if (stem?.match(`[${VOWELS}]`)) return [stem.length];
  return [...word.matchAll(SYLLABLE)]
    .map(
      ({ 0: syllable, 1: ending, index }) =>
        index + syllable.length - (ending ? 0 : (ONSET.exec(syllable)?.[1]?.length ?? 0)),
    )
    .map((start) => (start === 1 && word.length > 5 ? 2 : start))
    .filter((start) => start > 1 && start < word.length - 1 && !SILENT_ENDING.test(word.slice(start)));
}

/** Where a line may start: where the author has parted the text, or else at a syllable, or else anywhere. */
function lineStarts(text: string): number[] {
  const parted = [...text.matchAll(/[ _\u00ad-](?=.)/g)].map(({ index }) => index + 1);
  if (parted.length > 0 || !UNJOINED.test(text)) return parted;
  const syllables = syllableStarts(text);
  if (syllables.length > 0 || (text.length <= LONGEST_LINE && !SQUARE.test(text))) return syllables;
  return Array.from({ length: text.length - 1 }, (_, index) => index + 1);
}

/** A tile's text in at most so many lines, as even as its syllables allow. */
export function linesOf(text: string, most: number): string[] {
  const longest = (lines: string[]): number => Math.max(...lines.map(({ length }) => length));
  const starts = most > 1 ? lineStarts(text) : [];
  const cuts = starts.flatMap((first) => [
    [first],
    ...(most > 2 ? starts.filter((next) => next > first).map((next) => [first, next]) : []),
  ]);
  return [...cuts.reverse(), []]
    .map((at) =>
      [0, ...at].map((start, line) => text.slice(start, at[line]).replaceAll(SOFT_HYPHEN, '').trim()),
    )
    .sort((a, b) => longest(a) - longest(b) || a.length - b.length)[0];
}
