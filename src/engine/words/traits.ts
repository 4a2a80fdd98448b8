import type { PropertyName } from './properties.ts';
import type { PropertyRecord, WordInfo } from './record.ts';
import type { VerbName } from './verbs.ts';
import { WORDS } from './vocabulary.ts';

/** A property or a verb that changes play. */
export type PlayWord = WordInfo & PropertyRecord;
export type PlayWordName = PropertyName | VerbName;

/** The position of a bit in a set of traits. It stands for one word that changes play, or for a family of them. */
export type Trait = number & { readonly isTrait: true };
export const NO_TRAIT = -1 as Trait;

/** A thing has a family's trait when it has any word of the family. */
const FAMILIES = {
  CONTROL: ({ does }) => does.control === true,
  ANSWERS: ({ does }) => does.control !== false,
  WALKS: ({ does }) => does.moves === 'walks',
  ALTERED: ({ does }) => does.moves === 'alters',
  TURNS: ({ does }) => does.moves === 'turns',
  CHANGES: ({ does }) => does.makes === 'change',
  CARRIES_TILES: ({ does }) => does.tiles === 'carries',
  OBSTACLE: ({ when }) => when.entry !== 'free',
  SOLID: ({ when }) => when.entry === 'solid',
  SPECIAL_ENTRY: ({ when }) => when.entry === 'special',
} satisfies Record<string, (word: PropertyRecord) => boolean>;

export type TraitName = PlayWordName | keyof typeof FAMILIES;

function isCollider(word: PlayWord): boolean {
  return word.class === 'property' && FAMILIES.OBSTACLE(word);
}

/** By trait. The properties of collisions come first, so that one integer answers for them all. */
export const PLAY_WORDS: readonly PlayWord[] = WORDS.filter((word): word is PlayWord => 'does' in word).sort(
  (a, b) => Number(isCollider(b)) - Number(isCollider(a)),
);
export const COLLIDERS = 2 ** PLAY_WORDS.filter(isCollider).length - 1;

const NAMES = [...PLAY_WORDS.map(({ name }) => name), ...Object.keys(FAMILIES)];
export const TRAITS = Object.fromEntries(NAMES.map((name, trait) => [name, trait])) as Readonly<
  Record<TraitName, Trait>
>;
export const TRAIT_COUNT = NAMES.length;
/** How many integers a set of traits spans. */
export const LANES = Math.ceil(TRAIT_COUNT / 32);

/** By trait: the words that give it. */
export const MEMBERS: readonly (readonly Trait[])[] = [
  ...PLAY_WORDS.map((_, trait) => [trait as Trait]),
  ...Object.values(FAMILIES).map((isMember) =>
    PLAY_WORDS.flatMap((word, trait) => (isMember(word) ? [trait as Trait] : [])),
  ),
];

/** By a word's trait: that trait, and those of its families. */
export const IMPLIED: readonly (readonly Trait[])[] = PLAY_WORDS.map((_, word) =>
  MEMBERS.flatMap((members, trait) => (members.includes(word as Trait) ? [trait as Trait] : [])),
);

const IMPLICATIONS = new Uint8Array(PLAY_WORDS.length * TRAIT_COUNT);
IMPLIED.forEach((traits, word) => traits.forEach((trait) => (IMPLICATIONS[word * TRAIT_COUNT + trait] = 1)));

/** Whether a word gives a trait: its own, or that of a family. */
export function implies(word: Trait, trait: Trait): boolean {
  return word !== NO_TRAIT && IMPLICATIONS[word * TRAIT_COUNT + trait] === 1;
}

/** The trait that a word needs to be in play too, since it acts only on touching it. */
export function partnerOf({ when: { touching } }: PlayWord): Trait | undefined {
  return touching === 'player' ? TRAITS.CONTROL : TRAITS[touching as TraitName];
}
