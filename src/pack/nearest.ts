import { closest, distance } from 'fastest-levenshtein';

/** Anything longer is no slip of the fingers, and would be slow to compare. */
const LONGEST_NAME = 40;

function sorted(text: string): string {
  return text.split('').sort().join('');
}

/** The known name that this text could be a misspelling of. */
export function nearest(text: string, known: readonly string[]): string | undefined {
  if (text.length > LONGEST_NAME || known.length === 0) return undefined;
  // Two swapped letters are the commonest slip, yet count as two edits.
  const swapped = known.find((name) => distance(text, name) === 2 && sorted(name) === sorted(text));
  if (swapped) return swapped;
  const name = closest(text, known);
  return distance(text, name) <= (Math.min(text.length, name.length) > 3 ? 2 : 1) ? name : undefined;
}
