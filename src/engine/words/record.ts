export type WordClass = 'noun' | 'verb' | 'property' | 'prefix' | 'infix' | 'glue';

/** What may follow a verb or an infix condition. */
export type Takes = 'nouns' | 'nouns-and-directions' | 'nouns-and-properties' | 'properties' | 'notes';

/** How far from the subject a thing can be and still matter: `sides` is four cells, and `around` eight. */
type Reach = 'cell' | 'sides' | 'around' | 'line' | 'anywhere';

export interface Tile {
  /** The class decides its shape. */
  readonly color: string;
  /** One line, for the glossary and the docs. */
  readonly meaning: string;
}

/** What sets a word off, apart from the passing of a turn. */
interface Trigger {
  readonly reach: Reach;
  /** Its part in a step into an occupied cell. A `special` word bears on it from either side. */
  readonly entry: 'free' | 'solid' | 'special';
  /** What it acts on contact with, on one layer. A property's name means the things that have it. */
  readonly touching: 'nothing' | 'anything' | 'player' | Uppercase<string>;
}

export interface Deeds {
  /**
   * What it does to its subject unprompted. One that `walks` takes its own steps, which settle its facing,
   * and one that `drifts` is taken along. `alters` changes the steps that other words give it, and `others`
   * moves what it touches.
   */
  readonly moves: 'never' | 'walks' | 'drifts' | 'turns' | 'alters' | 'others';
  /** `remains` appear when the subject is destroyed, and `more` while it lasts. */
  readonly makes: 'nothing' | 'remains' | 'more' | 'change';
  /** Whether it can bring words into being, or move a tile that no sentence is about other than by a push. */
  readonly tiles: 'never' | 'carries' | 'makes';
  /** Whether its subject answers to the player. A `cursor` does, but neither wins nor dies as the player. */
  readonly control: boolean | 'cursor';
  /** Whether it can win only when the player is there too. */
  readonly wins: 'never' | 'with-player' | 'alone';
}

/** What its outcome depends on, besides what stands where. The solver merges positions that differ in the rest. */
interface Reads {
  /** Those of its subject, or of other things too. */
  readonly headings: 'none' | 'own' | 'any';
  /** Whose age can break a tie. */
  readonly age: 'none' | 'own' | 'any';
  readonly chance: boolean;
  /** Whether it remembers anything from one turn to the next. */
  readonly history: boolean;
}

export interface NounRecord extends Tile {
  /** Whether it means tiles, and so lets rules make and move them: by itself, or after NOT. */
  readonly meansTiles: 'never' | 'always' | 'negated';
  /** Whether it means whatever IS it. */
  readonly isGroup: boolean;
}

/** A property that changes play. */
export interface PropertyRecord extends Tile {
  readonly when: Trigger;
  readonly does: Deeds;
  readonly reads: Reads;
}

/** A property that changes the picture and never the play. `tint` paints an object in the tile's colour. */
export interface LookRecord extends Tile {
  readonly look:
    | 'hidden'
    | 'sparkle'
    | 'tears'
    | 'glow'
    | 'confetti'
    | 'patting'
    | 'cheer'
    | 'fumes'
    | 'tint';
}

export interface VerbRecord extends PropertyRecord {
  readonly takes: Takes;
  /** As prose, for "Rock has KEY" and "Rock does not have KEY". */
  readonly said: readonly [plain: string, negated: string];
}

export interface ConditionRecord extends Tile {
  /** One that takes nothing stands before the subject. */
  readonly takes: Takes | 'nothing';
  readonly reach: Reach;
  /** Whether it asks what things are, and so may come back to its own rule. */
  readonly asksRules: boolean;
  readonly reads: Reads;
}

/** A word of any class. It has the fields of its own class's record. */
export interface WordInfo
  extends Tile, Partial<Omit<NounRecord & LookRecord & VerbRecord & ConditionRecord, keyof Tile | 'takes'>> {
  readonly name: string;
  readonly class: WordClass;
  readonly takes?: ConditionRecord['takes'];
}

export const PLAIN_COLOR = '#f4ead8';

/** Each POWER shares its colour with the POWERED that asks for it. */
export const POWER_COLORS = ['#ffe066', '#7fe8c8', '#ffa0d0'];
