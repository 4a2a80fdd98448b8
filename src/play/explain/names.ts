import { type Cell, type Kind, pitchOf, wordInfo } from '../../engine/index.ts';
import type { Vocabulary } from '../../pack/types.ts';
import { andList, figure } from '../../text/index.ts';
import { isolatedLabel } from '../labels.ts';
import { groupBy } from './group-by.ts';

type Forms = readonly [one: string, many: string];

/** The built-in nouns, which are known to be English. A pack's own can be in any language, and are never inflected. */
const ENGLISH: Readonly<Partial<Record<string, Forms>>> = {
  MIAU: ['miau', 'miaus'],
  CAT: ['a cat', 'cats'],
  WALL: ['a wall', 'walls'],
  ROCK: ['a rock', 'rocks'],
  FLAG: ['a flag', 'flags'],
  WATER: ['water', 'patches of water'],
  LAVA: ['lava', 'patches of lava'],
  FIRE: ['a fire', 'fires'],
  SKULL: ['a skull', 'skulls'],
  KEY: ['a key', 'keys'],
  DOOR: ['a door', 'doors'],
  BOX: ['a box', 'boxes'],
  TREE: ['a tree', 'trees'],
  GRASS: ['grass', 'patches of grass'],
  ICE: ['ice', 'patches of ice'],
  STAR: ['a star', 'stars'],
  LINE: ['a line', 'lines'],
  CURSOR: ['a cursor', 'cursors'],
  LEVEL: ['a level', 'levels'],
  EMPTY: ['an empty cell', 'empty cells'],
};

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "A" or "an" goes by sound, and the spelling of a pack's noun may not tell it, as with UNICORN and HOUR. */
function articleOf(word: string): string {
  if (wordInfo(word) ?? ENGLISH[word]) return /^[AEIOU]/.test(word) ? 'an' : 'a';
  return /^[B-DFGJ-NP-TV-Z]/.test(word) ? 'a' : 'one';
}

function formsOf({ name, type }: Kind, vocabulary: Vocabulary): Forms {
  const label = type !== 'letter' && isolatedLabel(name, vocabulary);
  if (label) return type === 'word' ? [`one ${label} tile`, `${label} tiles`] : [label, `${label} objects`];
  switch (type) {
    case 'object':
      return ENGLISH[name] ?? [name.toLowerCase(), `${name.toLowerCase()} objects`];
    case 'word':
      return [`${articleOf(name)} ${name} tile`, `${name} tiles`];
    case 'letter':
      return [`a letter ${name}`, `letter ${name} tiles`];
  }
}

/** Such as `two IS tiles, a DONE tile and a rock`, with each kind where it first comes. */
export function listThings(things: readonly Kind[], vocabulary: Vocabulary): string {
  const kinds = groupBy(things, ({ name, type }) => `${type} ${name}`);
  return andList(
    kinds.map((all) => {
      const [one, many] = formsOf(all[0], vocabulary);
      return all.length === 1 ? one : `${NUMBERS[all.length] ?? figure(all.length)} ${many}`;
    }),
  );
}

/** Such as `C sharp 5` for CSHARP5, or undefined for a word that is no note. */
export function spokenNote(word: string): string | undefined {
  if (pitchOf(word) === undefined) return undefined;
  return word.replace(/SHARP|FLAT|\d/g, (part) => ` ${part.toLowerCase()}`);
}

export function placeOf({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}
