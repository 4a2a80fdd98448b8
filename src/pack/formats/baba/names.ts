/** From the original's names, which may be any text, to those that a pack can hold. */
import { wordInfo } from '../../../engine/index.ts';
import { MAX_LABEL_LENGTH, MAX_NOUN_LENGTH } from '../../limits.ts';
import { isWellFormed, nameOf } from '../../names.ts';
import { BUILT_IN_PALETTE } from '../../palette.ts';

/** Room for what tells two keys apart. */
const LONGEST_STEM = MAX_NOUN_LENGTH - 10;

/** Cuts between characters. */
function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/[\uD800-\uDBFF]$/u, '');
}

/** Hands out each name once. One that is taken gets a number. */
export class FreeNames {
  readonly #uses = new Map<string, number>();

  take(wanted: string): string {
    let name = wanted;
    while (this.#uses.has(name)) {
      this.#uses.set(wanted, this.#uses.get(wanted)! + 1);
      name = `${wanted}-${this.#uses.get(wanted)}`;
    }
    this.#uses.set(name, 1);
    return name;
  }
}

export function levelId(stem: string): string {
  return stem.toLowerCase().replace(/[^a-z0-9]+/g, '-');
}

/** The text of a letter tile, and so of what letters spell. Signs of the board notation become their wide forms. */
export function letterText(name: string): string {
  const wide = (sign: string): string => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
  return nameOf(name)
    .replace(/[+:@[\]]/g, wide)
    .replace(/[\s\p{C}]/gu, '␣');
}

/** Whether a name can be its own key, and come back from it. */
function isPlain(name: string): boolean {
  const key = nameOf(name);
  return isWellFormed(key) && key.toLowerCase() === name && !wordInfo(key);
}

function labelOf(name: string): string {
  const line = nameOf(name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()).normalize();
  const label = line.length > MAX_LABEL_LENGTH ? `${cut(line, MAX_LABEL_LENGTH - 1)}…` : line;
  return /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(label.slice(0, -1) || label) ? label : '␣';
}

function stemOf(name: string): string {
  const words = cut((nameOf(name.normalize('NFKD')).match(/[A-Z\d]+/g) ?? []).join('-'), LONGEST_STEM);
  const stem = /^[A-Z]/.test(words) ? words : `NOUN-${words}`;
  return wordInfo(stem) || Object.hasOwn(BUILT_IN_PALETTE, stem) ? `${stem}-NOUN` : stem.replace(/-$/, '');
}

export interface NounKey {
  readonly key: string;
  /** Only where the key is not the name. */
  readonly label?: string;
}

/** No key is a word of the language, so a word that one level makes a noun stays a word in the others. */
export function nounKeys(names: Iterable<string>): Map<string, NounKey> {
  const free = new FreeNames();
  const sorted = [...new Set(names)].sort();
  return new Map<string, NounKey>([
    ...sorted.filter(isPlain).map((name) => [name, { key: free.take(nameOf(name)) }] as const),
    ...sorted
      .filter((name) => !isPlain(name))
      .map((name) => [name, { key: free.take(stemOf(name)), label: labelOf(name) }] as const),
  ]);
}
