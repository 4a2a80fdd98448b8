import { HEADINGS, NO_HEADING } from './headings.ts';
import type { Level, PieceType } from './types.ts';
import type { WordClass, WordInfo } from './words/record.ts';
import { NO_TRAIT, TRAITS, type Trait, type TraitName } from './words/traits.ts';
import { WORDS, type WordName } from './words/vocabulary.ts';

/** A word or letter as the engine holds it. Names are compared by identity. */
export interface Name {
  readonly text: string;
  readonly class: WordClass | 'letter';
  /** Null for a letter, and for a palette's noun. */
  readonly info: WordInfo | null;
  /** Its index in the level's lexicon. */
  readonly id: number;
  /** For a noun, its index in every table by noun; otherwise -1. */
  readonly noun: number;
  /** For a property or a verb that changes play; otherwise NO_TRAIT. */
  readonly trait: Trait;
  /** For UP, DOWN, LEFT and RIGHT; otherwise NO_HEADING. */
  readonly heading: number;
}

const SPECIAL_NOUNS = WORDS.filter((info) => info.class === 'noun');

const LANGUAGE: readonly Name[] = WORDS.map((info, id) => ({
  text: info.name,
  class: info.class,
  info,
  id,
  noun: SPECIAL_NOUNS.indexOf(info),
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

/** Every name that can ever appear in one level. */
export class Lexicon {
  readonly names: Name[] = [...LANGUAGE];
  readonly nouns: Name[] = LANGUAGE.filter((name) => name.class === 'noun');
  /** The ordinary nouns that the level starts with, as objects or tiles. */
  readonly openingCast: readonly Name[];
  /** The words of its tiles, and those that its letters can spell. Only nouns can join them later. */
  readonly written = new Set<Name>();
  /** Every start of a word that the level's letters might spell. Empty without letters. */
  readonly spellingStarts = new Set<string>();
  /** Whether the rules can depend on the past as well as on the board, through WORD or a spelled noun. */
  readonly rulesHavePast: boolean;
  private readonly words = new Map(LANGUAGE.map((name) => [name.text, name]));
  private readonly letters = new Map<string, Name>();

  constructor(level: Level) {
    for (const { name, type } of level.pieces) {
      const added = this.add(name, type);
      if (type === 'word') this.written.add(added);
    }
    this.openingCast = this.nouns.slice(FIRST_ORDINARY_NOUN);
    if (this.letters.size > 0) this.addSpellings(level);
    this.rulesHavePast = this.spellingStarts.size > 0 || this.written.has(NAMES.WORD);
  }

  private addSpellings(level: Level): void {
    const alphabet = new Set([...this.letters.keys()].join(''));
    for (const text of [...this.words.keys(), ...level.nouns]) {
      if (!Array.from(text).every((letter) => alphabet.has(letter))) continue;
      this.written.add(this.add(text, 'word'));
      for (let end = 1; end <= text.length; end++) this.spellingStarts.add(text.slice(0, end));
    }
  }

  /** Whether a sentence could ever be about tiles. */
  get canMeanTiles(): boolean {
    return [...this.written].some(
      ({ info }) =>
        info?.meansTiles === 'always' || (info?.meansTiles === 'negated' && this.written.has(NAMES.NOT)),
    );
  }

  word(text: string): Name | undefined {
    return this.words.get(text);
  }

  nameOf(text: string, type: PieceType): Name {
    return (type === 'letter' ? this.letters : this.words).get(text)!;
  }

  private add(text: string, type: PieceType): Name {
    const isLetter = type === 'letter';
    const known = isLetter ? this.letters : this.words;
    let name = known.get(text);
    if (name) return name;
    name = {
      text,
      class: isLetter ? 'letter' : 'noun',
      info: null,
      id: this.names.length,
      noun: isLetter ? -1 : this.nouns.length,
      trait: NO_TRAIT,
      heading: NO_HEADING,
    };
    known.set(text, name);
    this.names.push(name);
    if (!isLetter) this.nouns.push(name);
    return name;
  }
}
