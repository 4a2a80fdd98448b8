import { NO_HEADING } from '../headings.ts';
import { FIRST_ORDINARY_NOUN, LANGUAGE, NAMES, type Name } from '../names.ts';
import type { Level, Piece, PieceType } from '../types.ts';
import { pitchOf } from '../words/notes.ts';
import type { WordInfo } from '../words/record.ts';
import { NO_TRAIT } from '../words/traits.ts';
import { wordIn } from '../words/vocabulary.ts';
import { parseLine, type ParsedRule } from './grammar.ts';

/** In the definition of a pack's own word, whatever has that word. No tile shows it. */
export const THIS: Name = {
  text: 'THIS',
  class: 'noun',
  info: null,
  id: -1,
  noun: -1,
  isGroup: false,
  trait: NO_TRAIT,
  heading: NO_HEADING,
};

export function isOnBoard({ icon, path }: Piece): boolean {
  return icon?.state !== 'hidden' && path?.state !== 'hidden';
}

/** Every name that can ever appear in one level. */
export class Lexicon {
  readonly names: Name[] = [...LANGUAGE];
  readonly nouns: Name[] = LANGUAGE.filter((name) => name.class === 'noun');
  /** The ordinary nouns that the level starts with, as objects, as tiles or in the definitions of its tiles. */
  readonly openingCast: readonly Name[];
  /** The words of its tiles, those that its letters can spell, and those that define them. Only nouns can join them later. */
  readonly written = new Set<Name>();
  /** For each of the pack's own words that is written, the rules about THIS that it stands for. */
  readonly definitions = new Map<Name, readonly ParsedRule[]>();
  /** The words that its letters can spell, by their text. */
  readonly spellings = new Map<string, Name>();
  /** Every start of a word that the level's letters might spell. Empty without letters. */
  readonly spellingStarts = new Set<string>();
  /** Whether the rules can depend on the past as well as on the board, through WORD or a spelled noun. */
  readonly rulesHavePast: boolean;
  /** Whether it has icons or paths. Only there is a CURSOR more than any other object. */
  readonly isMap: boolean;
  private readonly words = new Map(LANGUAGE.map((name) => [name.text, name]));
  private readonly letters = new Map<string, Name>();
  private readonly notes = new Map<string, Name>();
  private readonly ownWords: NonNullable<Level['words']>;

  constructor(level: Level) {
    this.ownWords = level.words ?? {};
    for (const noun of level.nouns) if (noun !== 'LEVEL') this.words.delete(noun);
    for (const word in this.ownWords) this.words.delete(word);
    this.isMap = level.pieces.some(({ icon, path }) => icon ?? path);
    for (const { name, type } of level.pieces.filter(isOnBoard)) {
      if (type === 'word') this.write(name);
      else if (type === 'object') this.wordOrNew(name);
      else if (!this.letters.has(name)) this.letters.set(name, this.add(name, 'letter', null));
    }
    this.openingCast = this.nouns.slice(FIRST_ORDINARY_NOUN);
    for (const { name, type } of level.surroundings?.cells.flatMap((cell) => cell ?? []) ?? [])
      if (type === 'object') this.wordOrNew(name);
    if (this.isMap && this.words.has('CURSOR')) this.written.add(NAMES.SELECT);
    if (this.letters.size > 0) this.addSpellings(level);
    this.rulesHavePast = this.spellingStarts.size > 0 || this.written.has(NAMES.WORD);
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

  /** Undefined for text that is no note. */
  note(text: string): Name | undefined {
    if (!this.notes.has(text) && pitchOf(text) !== undefined)
      this.notes.set(text, this.add(text, 'note', null));
    return this.notes.get(text);
  }

  /** The words of the language that a word can put to work: itself, or all that define it. */
  meaningsOf(word: Name): WordInfo[] {
    const reached = new Set([word]);
    for (const name of reached) {
      for (const { verb, target } of this.definitions.get(name) ?? []) reached.add(verb).add(target.name);
    }
    return [...reached].flatMap(({ info }) => info ?? []);
  }

  /** The names in a sentence that is written out, where a note follows PLAY and THIS may be a noun. */
  line(texts: readonly string[], hasThis: boolean): Name[] {
    let verb: Name | undefined;
    return texts.map((text) => {
      const note = verb === NAMES.PLAY ? this.note(text) : undefined;
      const name = note ?? (hasThis && text === THIS.text ? THIS : this.write(text));
      if (name.class === 'verb') verb = name;
      return name;
    });
  }

  private write(text: string): Name {
    const name = this.wordOrNew(text);
    if (this.written.has(name)) return name;
    this.written.add(name);
    if (name.id >= LANGUAGE.length && name.class === 'property') {
      const sentences = this.ownWords[text].rules.flatMap((rule) =>
        parseLine(this.line(rule.split(' '), true)),
      );
      this.definitions.set(
        name,
        sentences.flatMap(({ rules }) => rules),
      );
    }
    return name;
  }

  private wordOrNew(text: string): Name {
    let name = this.words.get(text);
    if (name) return name;
    const info = wordIn({ nouns: [], words: this.ownWords }, text);
    name = Object.hasOwn(this.ownWords, text)
      ? this.add(text, 'property', info!)
      : this.add(text, 'noun', null);
    this.words.set(text, name);
    return name;
  }

  private addSpellings(level: Level): void {
    const alphabet = new Set([...this.letters.keys()].join(''));
    const { nouns, spells } = level;
    const known = spells
      ? LANGUAGE.flatMap((name) => (this.words.get(name.text) === name ? name.text : []))
      : [...this.words.keys(), ...nouns];
    const plain = [...known, ...Object.keys(this.ownWords)].map((text) => [text, text]);
    for (const [text, word] of [...plain, ...Object.entries(spells ?? {})]) {
      if (!Array.from(text).every((letter) => alphabet.has(letter))) continue;
      this.spellings.set(text, this.write(word));
      for (let end = 1; end <= text.length; end++) this.spellingStarts.add(text.slice(0, end));
    }
  }

  private add(text: string, wordClass: Name['class'], info: WordInfo | null): Name {
    const noun = wordClass === 'noun' ? this.nouns.length : -1;
    const name = {
      text,
      class: wordClass,
      info,
      id: this.names.length,
      noun,
      isGroup: false,
      trait: NO_TRAIT,
      heading: NO_HEADING,
    };
    this.names.push(name);
    if (noun >= 0) this.nouns.push(name);
    return name;
  }
}
