export type Direction = 'U' | 'D' | 'L' | 'R';

/** `W` waits, and `R'` is of the second set, for YOU2. A tick of LEVEL IS AUTO may hold one of each: `U+R'`. */
export type Move = Direction | 'W' | `${Direction}'` | `${Direction}+${Direction}'`;

/** The four-way direction that rules use. It is not the left or right facing that boards draw. */
export type Heading = 'right' | 'down' | 'left' | 'up';

/** Counted from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export type PieceType = 'object' | 'word' | 'letter';

/** `name` is in upper case, for objects too. */
export interface Kind {
  readonly name: string;
  readonly type: PieceType;
}

/** What makes a piece a way into a proof or a map. A hidden one is not on the board. */
export interface Icon {
  /** The id of that proof or map. */
  readonly to: string;
  readonly state: 'hidden' | 'closed' | 'open' | 'won';
  /** A few characters to show on it, and the noun whose glyph to show. */
  readonly label?: string;
  readonly picture?: string;
  /** In play: the title of what it leads to, and whether that has given up its bonus. */
  readonly title?: string;
  readonly hasBonus?: boolean;
}

export interface Gate {
  /** `here` counts the wins on this map, and the rest count over the whole pack. */
  readonly counts: 'wins' | 'maps' | 'bonuses' | 'here';
  readonly needs: number;
}

/** What makes an object a path. A hidden one is not on the board, and only a gate is ever shut. */
export interface Path {
  readonly state: 'hidden' | 'shut' | 'open';
  readonly gate?: Gate;
}

/** Something that a level starts with. Whatever it transforms into is still its icon or its path. */
export interface Piece extends Cell, Kind {
  readonly heading: Heading;
  readonly icon?: Icon;
  readonly path?: Path;
}

/** What stood around a level's icon when it was entered, which conditions on LEVEL see too. */
export interface Surroundings {
  /** The icon's. */
  readonly heading: Heading;
  /** The nine cells, row by row, without the icon itself. Null is beyond the edge. */
  readonly cells: readonly (readonly Kind[] | null)[];
}

/** A property that a pack defines. Whatever has it gets each of the rules, as THIS. */
export interface OwnWord {
  readonly meaning: string;
  readonly color: string;
  /** Sentences in upper case, with single spaces. */
  readonly rules: readonly string[];
}

export interface Level {
  readonly width: number;
  readonly height: number;
  /** In any order, except that a stack lists its lowest piece first. */
  readonly pieces: readonly Piece[];
  /** The palette's nouns, which letter tiles can spell. One takes the place of any word with its name. */
  readonly nouns: readonly string[];
  /** The pack's own words, by name. */
  readonly words?: Readonly<Record<string, OwnWord>>;
  /** If given, the only nouns that letter tiles spell here, each by the text that spells it. */
  readonly spells?: Readonly<Record<string, string>>;
  readonly surroundings?: Surroundings;
}

/** What gives words their meanings in one pack, besides the language. */
export type Glossary = Pick<Level, 'nouns' | 'words'>;

/** Anything but `playing` ends play until an undo or a reset. */
export type Status = 'playing' | 'won' | 'destroyed' | 'transformed' | 'infinite-loop' | 'too-complex';

export interface Entity extends Piece {
  /** Never reused, and kept through a transformation. */
  readonly id: number;
  /** True for word and letter tiles. */
  readonly word: boolean;
  /** Every property that holds for it now, such as YOU, FLOAT or RED. */
  readonly properties: readonly string[];
  /** Whether one of them makes it answer to the player. */
  readonly controlled: boolean;
  /** Whether a rule uses its heading: MOVE, SHIFT, or as the subject of FACING. */
  readonly headingMatters: boolean;
  /** The ID of the HOLD thing that has it in its grip. */
  readonly holder: number | null;
  /** `cancelled` when every rule that it helps to spell is cancelled. */
  readonly reading: 'loose' | 'active' | 'cancelled';
}

/** One subject paired with one target. A sentence with AND gives several. */
export interface Rule {
  /** Such as `LONELY ROCK ON ICE IS NOT PUSH`. */
  readonly text: string;
  /** The IDs of the entities that spell it, in reading order. */
  readonly tiles: readonly number[];
  /** Overruled for every object, by a NOT rule or by X IS X. */
  readonly cancelled: boolean;
}

/** What one sentence says of one thing, with ALL, GROUP and NOT subjects worked out. */
export interface Claim {
  readonly verb: string;
  readonly target: string;
  readonly negated: boolean;
  /** The sentence, or null for TEXT IS PUSH and LEVEL IS STOP, which need none. */
  readonly rule: string | null;
}

/** Something in a cell, with the claims that hold for it now. A vacant cell holds EMPTY, whose ID is null. */
export interface Occupant extends Kind {
  readonly id: number | null;
  readonly claims: readonly Claim[];
}

/** What rules about LEVEL have done. Only the picture slides and turns: cells keep their coordinates. */
export interface LevelState {
  /** In cells. */
  readonly slideX: number;
  readonly slideY: number;
  /** Clockwise, 0 to 3. */
  readonly quarterTurns: number;
  readonly heading: Heading;
  readonly properties: readonly string[];
  /** Whether any of them can slide the picture. */
  readonly slides: boolean;
  /** Whether turns come from a clock, under LEVEL IS AUTO. */
  readonly ticks: boolean;
  /** Whether anything is YOU2. */
  readonly hasSecondPlayer: boolean;
  /** The ID of the 3D object that answers to the player. */
  readonly viewer: number | null;
  /** The properties that every vacant cell has. */
  readonly emptyProperties: readonly string[];
  /** With the status `transformed`: the names that the level became. */
  readonly became: readonly string[];
  /** The same, one for each rule, as they take the place of its icon. */
  readonly remains: readonly Kind[];
  /** With the status `won`: whether END won it, which shows the pack's ending. */
  readonly ending: boolean;
  /** Whether it was ALL IS DONE that ended it, which shows the second ending. */
  readonly allDone: boolean;
}

export type MoveCause =
  | 'you'
  | 'move'
  | 'shift'
  | 'push'
  | 'pull'
  | 'swap'
  | 'teleport'
  | 'fall'
  | 'auto'
  | 'chill'
  | 'nudge'
  | 'fear'
  | 'hold'
  | 'back'
  | 'select'
  | 'carry';

export type CreateCause = 'transform' | 'more' | 'make' | 'has';

export type DestroyCause =
  | 'sink'
  | 'weak'
  | 'melt'
  | 'defeat'
  | 'unlock'
  | 'eat'
  | 'bonus'
  | 'done'
  | 'boom'
  | 'edge'
  | 'back'
  | 'transform'
  | 'overflow'
  | 'level';

interface CausedEvent {
  /** The sentence that caused it, or null where none was needed, as for the edge or for pushing a tile. */
  readonly rule: string | null;
}

interface EntityEvent extends CausedEvent {
  readonly id: number;
}

export interface MoveEvent extends EntityEvent {
  readonly kind: 'move';
  readonly from: Cell;
  readonly to: Cell;
  readonly cause: MoveCause;
  /** Whether it took the step itself, rather than being moved. */
  readonly own: boolean;
}

export interface TurnEvent extends EntityEvent {
  readonly kind: 'turn';
  readonly heading: Heading;
}

/** Its `rule` is the one that made the obstacle solid. */
export interface BlockedEvent extends EntityEvent {
  readonly kind: 'blocked';
  readonly at: Cell;
  readonly heading: Heading;
  readonly cause: MoveCause;
  /** The ID of what stood firm at the end of the push, or null for the edge or a solid vacant cell. */
  readonly by: number | null;
  /** The same by name, with EMPTY for a vacant cell and null for the edge. */
  readonly obstacle: Kind | null;
  /** What it was pushing, unless the obstacle is right ahead. */
  readonly pushing: Kind | null;
}

/** The player's step was not even tried: the thing is held, or its `rule` keeps it from going that way. */
export interface StuckEvent extends EntityEvent, Kind {
  readonly kind: 'stuck';
  readonly at: Cell;
  readonly heading: Heading;
}

/** A SELECT thing stayed, since there is no open path or icon that way. */
export interface NoWayEvent extends EntityEvent {
  readonly kind: 'no-way';
  readonly at: Cell;
  readonly heading: Heading;
}

/** A SELECT thing waited on icons that can be entered. The engine does no more about it. */
export interface EnterEvent extends EntityEvent {
  readonly kind: 'enter';
  /** Their IDs, lowest first. */
  readonly icons: readonly number[];
}

/** A BOOM went off, whether or not it destroyed anything. */
export interface BlastEvent extends CausedEvent {
  readonly kind: 'blast';
  readonly at: Cell;
  /** How many cells it reached each way. */
  readonly reach: number;
}

export interface NoteEvent extends CausedEvent {
  readonly kind: 'note';
  /** As a sentence writes it, such as CSHARP5. */
  readonly note: string;
  /** As a MIDI number, where 69 is the A at 440 Hz. */
  readonly pitch: number;
  /** The noun and the ID of the first thing that plays it. The level and a vacant cell have no ID. */
  readonly voice: string;
  readonly id: number | null;
}

export interface CreateEvent extends EntityEvent {
  readonly kind: 'create';
  readonly name: string;
  readonly type: PieceType;
  readonly at: Cell;
  readonly heading: Heading;
  readonly cause: CreateCause;
  /** The ID that it came from, or null for a vacant cell. */
  readonly source: number | null;
}

export interface TransformEvent extends EntityEvent {
  readonly kind: 'transform';
  readonly name: string;
  readonly type: PieceType;
  readonly was: Kind;
  readonly at: Cell;
}

export interface DestroyEvent extends EntityEvent {
  readonly kind: 'destroy';
  readonly name: string;
  readonly type: PieceType;
  readonly at: Cell;
  readonly cause: DestroyCause;
  /** With the cause `edge`: the step that took it off the board. */
  readonly exit?: { readonly heading: Heading; readonly own: boolean };
}

/** A rule's text appeared on the board, or its last copy left it. */
export interface RuleEvent {
  readonly kind: 'rule-made' | 'rule-broken';
  readonly rule: string;
}

/** The level's picture slid or turned, or its heading changed. */
export interface LevelEvent
  extends CausedEvent, Pick<LevelState, 'slideX' | 'slideY' | 'quarterTurns' | 'heading'> {
  readonly kind: 'level';
}

export interface StatusEvent extends CausedEvent {
  readonly kind: 'status';
  readonly status: Status;
}

export type GameEvent =
  | MoveEvent
  | TurnEvent
  | BlockedEvent
  | StuckEvent
  | NoWayEvent
  | EnterEvent
  | BlastEvent
  | NoteEvent
  | CreateEvent
  | TransformEvent
  | DestroyEvent
  | RuleEvent
  | LevelEvent
  | StatusEvent;
