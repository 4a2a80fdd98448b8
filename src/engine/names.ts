import { HEADINGS } from './headings.ts';
import type { WordClass, WordInfo } from './words/record.ts';
import { NO_TRAIT, TRAITS, type Trait, type TraitName } from './words/traits.ts';
import { WORDS, type WordName } from './words/vocabulary.ts';

/** A word or letter as the engine holds it. Names are compared by identity. */
export interface Name {
  readonly text: string;
  readonly class: WordClass | 'letter' | 'note';
  /** Null for a letter, a note and a palette's noun. */
  readonly info: WordInfo | null;
  /** Its index in the level's lexicon. */
  readonly id: number;
  /** For a noun, its index in every table by noun; otherwise -1. */
  readonly noun: number;
  readonly isGroup: boolean;
  /** For a property or a verb that changes play; otherwise NO_TRAIT. */
  readonly trait: Trait;
  /** For UP, DOWN, LEFT and RIGHT; otherwise NO_HEADING. */
  readonly heading: number;
}

const SPECIAL_NOUNS = WORDS.filter((info) => info.class === 'noun');

export const LANGUAGE: readonly Name[] = WORDS.map((info, id) => ({
  text: info.name,
  class: info.class,
  info,
  id,
  noun: SPECIAL_NOUNS.indexOf(info),
  isGroup: info.isGroup === true,
  trait: TRAITS[info.name as TraitName] ?? NO_TRAIT,
  heading: HEADINGS.findIndex((heading) => heading.toUpperCase() === info.name),
}));

export const NAMES = Object.fromEntries(LANGUAGE.map((name) => [name.text, name])) as Readonly<
  Record<WordName, Name>
>;

/** Arranges a table of words by the ID of each, which is quicker to look up. */
export function byNameId<Entry>(table: Readonly<Record<string, Entry>>): readonly Entry[] {
  return LANGUAGE.map(({ text }) => table[text]);
}

export const TEXT_NOUN = NAMES.TEXT.noun;
export const EMPTY_NOUN = NAMES.EMPTY.noun;
export const LEVEL_NOUN = NAMES.LEVEL.noun;
/** Nouns from this index on are ordinary: they name objects, and ALL means them. */
export const FIRST_ORDINARY_NOUN = SPECIAL_NOUNS.length;
