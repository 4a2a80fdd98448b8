import type { Cell, Gate, Heading, Icon, Rule, WordClass, WordInfo } from '../engine/index.ts';
import type { Terrain } from '../pack/terrain.ts';
import type { Place, Side } from '../pack/types.ts';

export type { Cell, Gate, Heading, Icon, Place, Terrain };

export interface GlyphFigure {
  readonly kind: 'glyph';
  /** An emoji or character, or an image's data URI. */
  readonly glyph: string;
  /** Quarter turns clockwise. Only artwork that points has any, even none. */
  readonly turns?: number;
  readonly floor: boolean;
  /** The colour that a colour word paints it. */
  readonly tint: string | null;
}

export type TileShape = WordClass | 'letter';

export interface TileFigure {
  readonly kind: 'tile';
  readonly text: string;
  readonly lang?: string;
  readonly shape: TileShape;
  readonly color: string;
  readonly state: 'lit' | 'dim' | 'struck';
}

/** A part of a map. A `plate` is an icon, and a `tag` is pinned on whatever stands for one. */
export type Way =
  | { readonly shape: 'trail'; readonly joints: readonly Heading[] }
  | { readonly shape: 'cursor' }
  | { readonly shape: 'plate'; readonly state: Icon['state']; readonly label: string | null }
  | {
      readonly shape: 'tag';
      readonly state: Icon['state'];
      readonly label: string | null;
      readonly hasBonus: boolean;
    }
  | { readonly shape: 'gate'; readonly gate: Gate; readonly isShut: boolean };

export interface WayFigure {
  readonly kind: 'way';
  readonly way: Way;
  /** The picture on an icon. */
  readonly glyph: string | null;
}

/** One cell of a shape that things of a kind make together. */
export interface TerrainFigure {
  readonly kind: 'terrain';
  readonly terrain: Terrain;
  /** Null is the terrain's usual one. */
  readonly color: string | null;
  /** A bit for each neighbour that it joins, clockwise from the right, diagonals too. */
  readonly joints: number;
  /** Which squares of the chequer it is on, so that each cell can be told from the next. */
  readonly isOdd: boolean;
  /** It stands by itself like any object, since it is apt to move or lies on other terrain. */
  readonly isLoose: boolean;
}

export type Figure = GlyphFigure | TileFigure | WayFigure | TerrainFigure;

/** A sign of a look, or of a state that a player must know of. A `bar` closes one side of the cell. */
export type Ornament =
  | Exclude<WordInfo['look'], 'hidden' | 'tint' | undefined>
  | `bar-${Heading}`
  | 'cracks'
  | 'rewind'
  | 'link'
  | 'bolt'
  | 'bolt2'
  | 'bolt3'
  | 'ring'
  | 'two'
  | 'onlooker'
  | `sight-${Heading}`;

/** Where and how large something is drawn. Lengths are in cells, and `x` and `y` are a cell's top left. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** How far the figure hovers above its shadow. */
  readonly lift: number;
  readonly opacity: number;
}

export interface Sprite {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly figure: Figure;
  /** The ground that it shares with neighbours of its kind. */
  readonly bed: TerrainFigure | null;
  /** The way its glyph looks unmirrored, if it has a direction. */
  readonly native: Side | null;
  /** Applies to the glyph's bitmap and to nothing else. */
  readonly mirrored: boolean;
  readonly hidden: boolean;
  /** Whether it answers to the player. */
  readonly you: boolean;
  /** Whether it has the frame of YOU. An ornament stands in for that on a YOU2, and on a 3D that is not the viewer. */
  readonly framed: boolean;
  /** Pointed out, as the words of a hint are. */
  readonly marked: boolean;
  /** The heading to mark at the cell's edge. */
  readonly marker: Heading | null;
  /** A letter or two for the colour word that paints it, for those who cannot tell the colour. */
  readonly tintLetter: string | null;
  readonly ornaments: readonly Ornament[];
  /** For an icon or a gate. It is drawn over all that stands there. */
  readonly plaque: Way | null;
  /** The pose at rest. It is off the cell's centre in a stack. */
  readonly pose: Pose;
  /** A floor under a tile, which shows at the tile's corner. */
  readonly peeps: boolean;
  /** On the top of a stack, how many things it holds. Otherwise 0. */
  readonly stackSize: number;
}

/** How the whole picture has slid, in cells, and turned clockwise. */
export interface LevelPose {
  readonly x: number;
  readonly y: number;
  readonly quarterTurns: number;
}

/** The signs drawn in every vacant cell while EMPTY has properties. */
export interface Vacancy {
  readonly colors: readonly string[];
  readonly cells: readonly { readonly x: number; readonly y: number }[];
}

/** Everything there is to draw of a board at rest. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly place: Place;
  /** One for each entity, lowest first. */
  readonly sprites: readonly Sprite[];
  /** The sentences on the board. */
  readonly rules: readonly Rule[];
  readonly levelPose: LevelPose;
  /** The cells to keep free round the board, for it to slide in. */
  readonly slideRoom: number;
  /** The colours of the level's own properties, for its rim. */
  readonly rimColors: readonly string[];
  /** The colour that a colour word paints the level. */
  readonly groundTint: string | null;
  readonly vacancy: Vacancy | null;
}

/** A rectangle of cells, from its top left. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A sprite at one moment. */
export interface Actor {
  readonly sprite: Sprite;
  readonly pose: Pose;
  /** The glyph's width, as a share of its full width. */
  readonly squash: number;
}

/** A piece of an effect at one moment. Lengths are in cells, and `x` and `y` are its middle. */
export interface Particle extends Area {
  readonly shape: 'dot' | 'ring' | 'dash' | 'star' | 'frame' | 'broken-frame';
  /** Clockwise, in radians. */
  readonly angle: number;
  readonly color: string;
  readonly opacity: number;
}

/** What the painter draws: a scene at one moment. */
export interface Frame {
  readonly scene: Scene;
  /** Lowest first, with those that are leaving and without the hidden ones. */
  readonly actors: readonly Actor[];
  readonly particles: readonly Particle[];
  /** The place's life. It passes under all that stands on the board. */
  readonly motes?: readonly Particle[];
  /** For a picture that has no page behind it. */
  readonly hasBackdrop?: boolean;
  /** A cell to outline. */
  readonly cursor?: Cell | null;
  readonly levelPose: LevelPose;
}
