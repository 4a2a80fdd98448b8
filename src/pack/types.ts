import type { Cell, Heading, Level, Move, Need, OwnWord } from '../engine/index.ts';
import type { ProblemCode } from './messages.ts';
import type { Place } from './places/types.ts';
import type { TERRAINS } from './terrain.ts';

export type { Place };

export type Side = 'left' | 'right';

export interface PaletteEntry {
  /** An entry has this or `image`, and `artOf` gives whichever it has. */
  readonly glyph?: string;
  /** A PNG, as a data URI. */
  readonly image?: string;
  /** As the author declared it. `nativeDirection` decides which way the glyph looks. */
  readonly faces?: Side;
  /** The way the artwork points. It is rotated to its object's heading. Never together with `faces`. */
  readonly points?: Heading;
  /** Drawn small and flat beneath everything. */
  readonly floor?: boolean;
  /** Left out, it goes by the glyph. */
  readonly terrain?: (typeof TERRAINS)[number];
  /** The colour of the noun's word tile, as `#rrggbb`. */
  readonly color?: string;
  readonly label?: string;
}

/** By upper-case noun, with the pack's entries laid over the built-in ones. */
export type Palette = Readonly<Record<string, PaletteEntry>>;

/** A pack's own properties, by upper-case name. */
export type OwnWords = Readonly<Record<string, OwnWord & { readonly label?: string }>>;

/** What tiles show, by upper-case word. `labelFor` also knows the `label` of a noun or an own word. */
export type Labels = Readonly<Record<string, string>>;

/** What a pack adds to the language. `wordOf` says what a word means with it. */
export interface Vocabulary {
  readonly palette: Palette;
  /** Never empty. */
  readonly words?: OwnWords;
  /** Never empty. */
  readonly labels?: Labels;
  /** The language of the labels and of the author's prose, as a BCP 47 tag. */
  readonly lang?: string;
}

/** Text on a cell, which is shown while the player is on it or beside it. */
export interface Sign extends Cell {
  readonly text: string;
}

/** Stored moves whose last one changes the level, collects a bonus or goes in by an icon. */
export interface Discovery {
  /** The levels that have been changed first, by discoveries of their own. Never empty. */
  readonly after?: readonly string[];
  readonly moves: readonly Move[];
}

export interface Proof {
  readonly id: string;
  readonly title: string;
  readonly chapter?: string;
  readonly intro?: string;
  /** Shown after a win. */
  readonly outro?: string;
  /** The name of the place that it gives itself, and else of the one that its map has. */
  readonly place?: string;
  readonly mapPlace?: string;
  /** In a pack with maps: whether the list leads to it from the start, with no icon. */
  readonly open?: boolean;
  /** The map that leaving it leads to, in place of the one that the player came from. */
  readonly parent?: string;
  /** Never empty. */
  readonly signs?: readonly Sign[];
  readonly hints: readonly string[];
  readonly level: Level;
  /** Only where `World` has changed `level` to how it stands in play: the level as its author wrote it. */
  readonly written?: Level;
  readonly solution?: readonly Move[];
  /** What every win must do, each with the text that the engine gives its rule. Never empty. */
  readonly needs?: readonly Need[];
  /** Never empty. */
  readonly discoveries?: readonly Discovery[];
}

/** A board that leads to proofs and to other maps. It is played as a proof is, and its `intro` is its opening line. */
export interface PackMap extends Proof {
  /** How many wins on it clear it. Zero is never. */
  readonly clear?: number;
}

/** A checked pack. It is plain data, so it survives JSON and a trip to a worker. */
export interface Pack extends Vocabulary {
  readonly id: string;
  /**
   * Only on a Keke set whose id is this and a fingerprint, and so changes with its boards. Progress on a
   * board passes from one set of the family to the next.
   */
  readonly family?: string;
  readonly title: string;
  readonly author?: string;
  readonly version?: string;
  readonly license?: string;
  readonly description?: string;
  /** Shown when the pack ends. */
  readonly ending?: string;
  /** In its place, when ALL IS DONE ends the pack. */
  readonly secondEnding?: string;
  /** The name of the place of each board that has no other. */
  readonly place?: string;
  readonly places?: Readonly<Record<string, Place>>;
  /** Empty only if there are maps. */
  readonly proofs: readonly Proof[];
  /** Never empty. Play starts on the first. */
  readonly maps?: readonly PackMap[];
}

export interface Problem {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly severity: 'error' | 'warning';
  /** Stays the same when the message is reworded. */
  readonly code: ProblemCode;
  readonly message: string;
  /** The line of the file, cut short if it is long. A problem with the file as a whole has none. */
  readonly excerpt?: string;
  /** Where in the excerpt the problem lies, in UTF-16 units from 0. */
  readonly excerptOffset?: number;
}
