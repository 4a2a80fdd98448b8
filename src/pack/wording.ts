import { closest, distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 40;

/** An author's text in quotes, cut short if it would swamp the message. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** `: did you mean X?` when a known name is close to this one, and otherwise nothing. */
export function suggestion(text: string, known: readonly string[]): string {
  if (text.length > LONGEST_QUOTE || known.length === 0) return '';
  const nearest = closest(text, known);
  return distance(text, nearest) <= (text.length > 3 ? 2 : 1) ? `: did you mean ${nearest}?` : '';
}
