/** What the slots of one level are in our language. */
import { wordInfo, type Kind, type WordInfo } from '../../../engine/index.ts';
import { quote } from '../../../text/index.ts';
import { MAX_NOUN_LENGTH } from '../../limits.ts';
import { assumed, type Warn } from './faults.ts';
import { letterText } from './names.ts';
import { NOUN_TABLE } from './noun-table.ts';
import { TILE_TYPES, type Slot } from './slot-table.ts';

export interface Meaning extends Kind {
  /** A noun keeps the original's name until the whole pack is known, and then gets a key. */
  readonly isNoun: boolean;
  readonly sprite?: Slot['sprite'];
  readonly color?: string;
}

/** A tile that only a mod could give a meaning. */
export interface ModWord {
  readonly modWord: string;
}

export const LEVEL: Meaning = { name: 'LEVEL', type: 'object', isNoun: false };

export function objectNamed(name: string): Meaning {
  return { name, type: 'object', isNoun: true };
}

export function isEditorNoun(name: string): boolean {
  return Object.hasOwn(NOUN_TABLE, name);
}

/** The original's names are in lower case, and `Win` is not `win`. */
function languageWord(name: string): WordInfo | undefined {
  const info = wordInfo(name.toUpperCase());
  return info?.name.toLowerCase() === name ? info : undefined;
}

function wordOn(tile: string): string {
  return tile.replace(/^text_(?=.)/s, '');
}

function tileMeaning(word: string, slot: Slot, warn: Warn): Meaning | ModWord {
  const type: string | undefined = TILE_TYPES[slot.type];
  const info = languageWord(word);
  const noun: Meaning = { name: word, type: 'word', isNoun: true };
  const letter: Meaning = { name: letterText(word), type: 'letter', isNoun: false };
  const asUsual = (meaning: Meaning): Meaning => {
    warn(assumed(`the word ${quote(word)} is given the unusual type ${slot.type}`, 'it keeps its usual one'));
    return meaning;
  };
  if (type === 'letter') {
    if (letter.name.length <= MAX_NOUN_LENGTH) return letter;
    warn(assumed(`the letter tile ${quote(word)} is too long`, 'it is cut short'));
    return {
      ...letter,
      name: Array.from(letter.name)
        .slice(0, MAX_NOUN_LENGTH / 2)
        .join(''),
    };
  }
  if (type === 'noun' && info?.class !== 'noun') {
    if (info) warn(assumed(`${info.name} is made a noun`, 'it has none of its usual effect in this level'));
    return noun;
  }
  if (info) {
    const meaning: Meaning = { name: info.name, type: 'word', isNoun: false };
    return type === (info.class === 'glue' ? word : info.class) ? meaning : asUsual(meaning);
  }
  if (isEditorNoun(word)) return asUsual(noun);
  return /^([a-z\d]|sharp|flat)$/.test(word) ? asUsual(letter) : { modWord: word };
}

/** The name decides it, never the picture. */
export function meaningOf(slot: Slot, warn: Warn): Meaning | ModWord {
  const { name, sprite, color } = slot;
  if (name === undefined) return { modWord: slot.id };
  if (name.startsWith('text_text_')) return { modWord: wordOn(name) };
  if (slot.isTile) return tileMeaning(wordOn(name), slot, warn);
  if (name === 'level') return LEVEL;
  if (languageWord(name))
    warn(assumed(`an object is named ${quote(name)}`, 'it is a noun of its own, apart from that word'));
  return { ...objectNamed(name), sprite, color };
}

/**
 * The nouns that these letters could spell: those that the level has a word tile for, placed or not. A slot that is not
 * placed may have a wrong type, so it never makes a noun of a word.
 */
export function spellableNouns(slots: readonly Slot[], placed: readonly Meaning[]): string[] | undefined {
  const alphabet = new Set(placed.flatMap(({ name, type }) => (type === 'letter' ? Array.from(name) : [])));
  if (alphabet.size === 0) return undefined;
  const offered = slots.flatMap(({ name, isTile, type }) => {
    if (name === undefined || !isTile) return [];
    const word = wordOn(name);
    return isEditorNoun(word) || (TILE_TYPES[type] === 'noun' && !languageWord(word)) ? word : [];
  });
  const written = placed.flatMap(({ name, type, isNoun }) => (isNoun && type === 'word' ? name : []));
  return [...new Set([...written, ...offered])]
    .filter((noun) => Array.from(letterText(noun)).every((letter) => alphabet.has(letter)))
    .sort();
}
