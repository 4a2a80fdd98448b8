import { closest, distance } from 'fastest-levenshtein';
import { nameOf } from './names.ts';

/** Anything longer is no slip of the fingers, and would be slow to compare. */
const LONGEST_NAME = 40;

function sorted(text: string): string {
  return text.split('').sort().join('');
}

/** A slip seldom takes the first letter along with another: that makes a different word, as PILLOW is to YELLOW. */
function mostEdits(text: string, name: string): number {
  return Math.min(text.length, name.length) > 3 && text[0] === name[0] ? 2 : 1;
}

/** The known name that this text could be a misspelling of. */
export function nearest(text: string, known: readonly string[]): string | undefined {
  if (text.length > LONGEST_NAME || known.length === 0) return undefined;
  // Two swapped letters are the commonest slip, yet count as two edits.
  const swapped = known.find((name) => distance(text, name) === 2 && sorted(name) === sorted(text));
  if (swapped) return swapped;
  const alike = known.filter((name) => distance(text, name) <= mostEdits(text, name));
  return alike.length > 0 ? closest(text, alike) : undefined;
}

/** Says where an unknown word stands in a sentence, how it is written there, and which of these it may mean. */
export function misspelling(
  sentence: string,
  unknown: string,
  known: readonly string[],
): { text: string; meant?: string; offset: number } {
  const { 0: text, index } = [...sentence.matchAll(/\S+/g)].find(([word]) => nameOf(word) === unknown)!;
  return { text, meant: nearest(unknown, known), offset: index };
}
