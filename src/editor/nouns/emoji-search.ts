import type { CompactEmoji } from 'emojibase';
import { sameGlyph } from '../../pack/palette.ts';

export interface Emoji {
  readonly glyph: string;
  readonly label: string;
  /** The words of its label and its tags, in lower case. */
  readonly words: readonly string[];
}

const ANIMALS_AND_NATURE = 3;
const COMPONENTS = 2;

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** Animals come first, since most nouns are one. Skin tones are no nouns, and national flags have no art. */
export function emojiOf(data: readonly CompactEmoji[]): Emoji[] {
  const place = ({ group, order = 0 }: CompactEmoji): number =>
    order + (group! < ANIMALS_AND_NATURE ? 1e6 : 0);
  return data
    .filter(({ group, label }) => group !== undefined && group !== COMPONENTS && !label.startsWith('flag:'))
    .toSorted((a, b) => place(a) - place(b))
    .map(({ unicode, label, tags = [] }) => ({
      glyph: unicode,
      label,
      words: wordsOf([label, ...tags].join(' ')),
    }));
}

/** Those with a word that starts with each word of the query, the best named first. A pasted emoji finds itself. */
export function searchEmoji(all: readonly Emoji[], query: string): Emoji[] {
  const text = query.trim().toLowerCase();
  const pasted = all.filter(({ glyph }) => sameGlyph(glyph, query.trim()));
  const wanted = wordsOf(text);
  if (pasted.length > 0 || (wanted.length === 0 && text !== '')) return pasted;
  const rank = ({ label }: Emoji): number => {
    const name = label.toLowerCase();
    return name === text ? 0 : wordsOf(name).includes(text) ? 1 : name.includes(text) ? 2 : 3;
  };
  return all
    .filter(({ words }) => wanted.every((start) => words.some((word) => word.startsWith(start))))
    .sort((a, b) => rank(a) - rank(b));
}

/** A name for its noun: the label's last word that says what it is, so "spouting whale" gives WHALE. */
export function nounFor({ label }: Emoji): string {
  const words = wordsOf(label.split(/:| with | of | in | on /)[0]);
  return (words.findLast((word) => word !== 'face') ?? 'face').toUpperCase();
}
