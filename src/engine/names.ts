import { HEADINGS, NO_HEADING } from './headings.ts';
import type { Level, PieceType } from './types.ts';
import { WORDS, type WordClass, type WordInfo } from './vocabulary.ts';

/** A word or letter as the engine holds it. Names are compared by identity. */
export interface Name {
  readonly text: string;
  readonly class: WordClass | 'letter';
  /** Its index in the level's lexicon. */
  readonly id: number;
  /** For a noun, its index in every table by noun; otherwise -1. */
  readonly noun: number;
  /** For a property that changes play, its bit in a mask of traits; otherwise 0. */
  readonly trait: number;
  /** For UP, DOWN, LEFT and RIGHT; otherwise NO_HEADING. */
  readonly heading: number;
}

// A trait is one bit that says what rules may do with a noun. These five stand for a family of rules each.
export const STEERED = 1 << 0;
export const CHANGES = 1 << 1;
export const DROPS = 1 << 2;
export const MAKES = 1 << 3;
export const EATS = 1 << 4;
const FIRST_PROPERTY_BIT = 5;

function headingOf(info: WordInfo): number {
  return HEADINGS.findIndex((heading) => heading.toUpperCase() === info.name);
}

const SPECIAL_NOUNS = WORDS.filter((info) => info.class === 'noun');
const WITH_OWN_BIT = WORDS.filter(
  (info) => info.class === 'property' && !info.look && headingOf(info) === NO_HEADING,
);

function traitOf(info: WordInfo): number {
  if (headingOf(info) !== NO_HEADING) return STEERED;
  return WITH_OWN_BIT.includes(info) ? 1 << (FIRST_PROPERTY_BIT + WITH_OWN_BIT.indexOf(info)) : 0;
}

const LANGUAGE: readonly Name[] = WORDS.map((info, id) => ({
  text: info.name,
  class: info.class,
  id,
  noun: SPECIAL_NOUNS.indexOf(info),
  trait: traitOf(info),
  heading: headingOf(info),
}));

export function named(text: string): Name {
  const name = LANGUAGE.find((candidate) => candidate.text === text);
  if (!name) throw new Error(`${text} is not in the vocabulary`);
  return name;
}

export const TEXT = named('TEXT');
export const ALL = named('ALL');
export const EMPTY = named('EMPTY');
export const GROUP = named('GROUP');
export const LEVEL = named('LEVEL');
export const IS = named('IS');
export const HAS = named('HAS');
export const MAKE = named('MAKE');
export const EAT = named('EAT');
export const WRITE = named('WRITE');
export const AND = named('AND');
export const NOT = named('NOT');
export const LONELY = named('LONELY');
export const IDLE = named('IDLE');
export const ON = named('ON');
export const NEAR = named('NEAR');
export const FACING = named('FACING');
export const WITHOUT = named('WITHOUT');

export const TEXT_NOUN = TEXT.noun;
export const EMPTY_NOUN = EMPTY.noun;
export const LEVEL_NOUN = LEVEL.noun;
/** Nouns from this index on are ordinary: they name objects, and ALL means them. */
export const FIRST_ORDINARY_NOUN = SPECIAL_NOUNS.length;

/** Every name that can ever appear in one level. */
export class Lexicon {
  readonly names: Name[] = [...LANGUAGE];
  readonly nouns: Name[] = LANGUAGE.filter((name) => name.class === 'noun');
  /** The ordinary nouns that the level starts with, as objects or tiles. */
  readonly openingCast: readonly Name[];
  /** Every start of a word that the level's letters might spell. Empty without letters. */
  readonly spellingStarts = new Set<string>();
  private readonly words = new Map(LANGUAGE.map((name) => [name.text, name]));
  private readonly letters = new Map<string, Name>();

  constructor(level: Level) {
    for (const piece of level.pieces) this.add(piece.name, piece.type);
    this.openingCast = this.nouns.slice(FIRST_ORDINARY_NOUN);
    if (this.letters.size === 0) return;

    const alphabet = new Set([...this.letters.keys()].join(''));
    for (const text of [...this.words.keys(), ...level.nouns]) {
      if (!Array.from(text).every((letter) => alphabet.has(letter))) continue;
      this.add(text, 'word');
      for (let end = 1; end <= text.length; end++) this.spellingStarts.add(text.slice(0, end));
    }
  }

  word(text: string): Name | undefined {
    return this.words.get(text);
  }

  nameOf(text: string, type: PieceType): Name {
    return (type === 'letter' ? this.letters : this.words).get(text)!;
  }

  private add(text: string, type: PieceType): void {
    const isLetter = type === 'letter';
    const known = isLetter ? this.letters : this.words;
    if (known.has(text)) return;
    const name: Name = {
      text,
      class: isLetter ? 'letter' : 'noun',
      id: this.names.length,
      noun: isLetter ? -1 : this.nouns.length,
      trait: 0,
      heading: NO_HEADING,
    };
    known.set(text, name);
    this.names.push(name);
    if (!isLetter) this.nouns.push(name);
  }
}
