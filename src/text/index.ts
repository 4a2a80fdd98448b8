/** The parts of a message that English inflects or punctuates, and the safe way to show an author's text in one. */

/** British lists have no comma before the last item. */
const LOCALE = 'en-GB';
const LONGEST_QUOTE = 40;

// Each is made on first use: the first `Intl` object of a process takes milliseconds.
let conjunction: Intl.ListFormat | undefined;
let disjunction: Intl.ListFormat | undefined;
let plurals: Intl.PluralRules | undefined;
let numbers: Intl.NumberFormat | undefined;

/** Such as `cat, rock and flag`. */
export function andList(items: Iterable<string>): string {
  return (conjunction ??= new Intl.ListFormat(LOCALE)).format(items);
}

/** `andList` in pieces, for items that are drawn in a way of their own. */
export function andListParts(items: Iterable<string>): ReturnType<Intl.ListFormat['formatToParts']> {
  return (conjunction ??= new Intl.ListFormat(LOCALE)).formatToParts(items);
}

/** Such as `cat, rock or flag`. */
export function orList(items: Iterable<string>): string {
  return (disjunction ??= new Intl.ListFormat(LOCALE, { type: 'disjunction' })).format(items);
}

/** The form that goes with an amount. The two may be words or whole sentences. */
export function plural(amount: number, one: string, other = `${one}s`): string {
  return (plurals ??= new Intl.PluralRules(LOCALE)).select(amount) === 'one' ? one : other;
}

/** Such as `12,000`. */
export function figure(amount: number): string {
  return (numbers ??= new Intl.NumberFormat(LOCALE)).format(amount);
}

/** Such as `1 move` or `12,000 moves`. */
export function count(amount: number, one: string, other?: string): string {
  return `${figure(amount)} ${plural(amount, one, other)}`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

export function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}

/** An author's text in quotes, cut short if it would swamp the message. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** Spells out the characters that could command a terminal, reorder its line or hide in it, as JSON escapes. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u200B\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
