import { MAX_NOUN_LENGTH } from './limits.ts';

/** It starts with a letter that has two cases, because case tells a noun's word from its object. */
const NAME = /^\p{Lu}[\p{L}\p{M}\p{N}_-]*$/u;

/** A noun or a word as a pack holds it, however it was written. */
export function nameOf(written: string): string {
  return written.normalize().toUpperCase();
}

export function isWellFormed(name: string): boolean {
  return name.length <= MAX_NOUN_LENGTH && NAME.test(name);
}

export function namesIn(sentence: string): string[] {
  return nameOf(sentence).match(/\S+/g) ?? [];
}
