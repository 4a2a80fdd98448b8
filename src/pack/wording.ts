import { closest, distance } from 'fastest-levenshtein';
import type { Need } from '../engine/index.ts';

const LONGEST_QUOTE = 40;

/** An author's text in quotes, cut short if it would swamp the message. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

function sorted(text: string): string {
  return text.split('').sort().join('');
}

/** `: did you mean X?` when a known name is close to this one, and otherwise nothing. */
export function suggestion(text: string, known: readonly string[]): string {
  if (text.length > LONGEST_QUOTE || known.length === 0) return '';
  // Two swapped letters are the commonest slip, yet count as two edits.
  const swapped = known.find((name) => distance(text, name) === 2 && sorted(name) === sorted(text));
  const nearest = swapped ?? closest(text, known);
  return swapped || distance(text, nearest) <= (Math.min(text.length, nearest.length) > 3 ? 2 : 1)
    ? `: did you mean ${nearest}?`
    : '';
}

/** Spells out the characters that could command a terminal, reorder its line or hide in it, as JSON escapes. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u200B\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}

/** Such as `break WALL IS STOP`. */
export function describeNeed(need: Need): string {
  return 'make' in need ? `make ${need.make}` : `break ${need.break}`;
}

/** What is left of a text as an id, which may be nothing. */
export function slug(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9-]+/g) ?? []).join('-');
}
