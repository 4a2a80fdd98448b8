import { closest, distance } from 'fastest-levenshtein';
import type { Need } from '../engine/index.ts';

const LONGEST_NAME = 40;

function sorted(text: string): string {
  return text.split('').sort().join('');
}

/** `: did you mean X?` when a known name is close to this one, and otherwise nothing. */
export function suggestion(text: string, known: readonly string[]): string {
  if (text.length > LONGEST_NAME || known.length === 0) return '';
  // Two swapped letters are the commonest slip, yet count as two edits.
  const swapped = known.find((name) => distance(text, name) === 2 && sorted(name) === sorted(text));
  const nearest = swapped ?? closest(text, known);
  return swapped || distance(text, nearest) <= (Math.min(text.length, nearest.length) > 3 ? 2 : 1)
    ? `: did you mean ${nearest}?`
    : '';
}

/** Such as `break WALL IS STOP`. */
export function describeNeed(need: Need): string {
  return 'make' in need ? `make ${need.make}` : `break ${need.break}`;
}

/** What is left of a text as an id, which may be nothing. */
export function slug(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9-]+/g) ?? []).join('-');
}
