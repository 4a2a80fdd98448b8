import { wordInfo, type Entity, type LevelState } from '../engine/index.ts';
import { nativeDirection } from '../pack/palette.ts';
import { placeOfBoard } from '../pack/places/built-in.ts';
import type { Side } from '../pack/types.ts';
import type { Facing } from '../play/facing.ts';
import type { Session } from '../play/session.ts';
import { figureOf } from './figure.ts';
import { ornamentsOf, outfitOf, type Outfit } from './outfit.ts';
import { arrangeStacks, liesFlat } from './stacks.ts';
import { Terrains } from './terrain.ts';
import type { LevelPose, Scene, Sprite, Vacancy } from './types.ts';
import { plaqueOf, WayLooks } from './ways.ts';

export interface SceneOptions {
  /** Shows the heading marker on all that is YOU too. */
  readonly markYouHeading?: boolean;
  /** The IDs to point out. */
  readonly marked?: readonly number[];
  /** For an author: shows what is hidden, and every heading but the usual one. */
  readonly revealing?: boolean;
}

const HOVER = 0.14;
const REVEALED_OPACITY = 0.4;
/** A word must still be read. */
const GHOST_OPACITY = { glyph: 0.5, way: 0.5, terrain: 0.5, tile: 0.75 };
const SLIDE_ROOM = 2;

/** What to draw of a session as it stands. Every surface draws from this, so all agree on mirroring. */
export function buildScene(session: Session, options: SceneOptions = {}): Scene {
  const { width, height } = session.proof.level;
  const level = session.levelState();
  const layers: Sprite[][] = [];
  // Entities of a kind mostly share one list of properties, so each list is looked through once.
  const outfits = new Map<readonly string[], Outfit>();
  const ways = new WayLooks(session.entities(), session.pack.palette, width);
  const terrains = new Terrains(session.entities(), session.pack.palette, width, height);
  for (const entity of session.entities()) {
    let outfit = outfits.get(entity.properties);
    if (!outfit) outfits.set(entity.properties, (outfit = outfitOf(entity.properties, session.turn)));
    const sprite = spriteOf(entity, outfit, ways, terrains, level.viewer, session, options);
    (layers[layerOf(sprite, entity)] ??= []).push(sprite);
  }
  // `flat` would take several times as long.
  const sprites = Array<Sprite>().concat(...layers.filter(Boolean));
  const slides = level.slideX !== 0 || level.slideY !== 0 || level.slides;
  return {
    width,
    height,
    place: placeOfBoard(session.pack, session.proof),
    sprites: arrangeStacks(sprites, width, width * height),
    rules: session.rules(),
    levelPose: levelPoseOf(level),
    slideRoom: slides && !options.revealing ? SLIDE_ROOM : 0,
    rimColors: colorsOf(level.properties),
    groundTint: outfitOf(level.properties, session.turn).tint,
    vacancy: vacancyOf(level, sprites, width, height),
  };
}

function spriteOf(
  entity: Entity,
  outfit: Outfit,
  ways: WayLooks,
  terrains: Terrains,
  viewer: number | null,
  session: Session,
  options: SceneOptions,
): Sprite {
  const { id, x, y, properties, controlled: you } = entity;
  const { tint, tintLetter, hidden, ghostly } = outfit;
  const { palette } = session.pack;
  const ground = terrains.figureOf(entity, tint);
  const isBedded = ground?.terrain === 'bed';
  const figure =
    ways.figureOf(entity) ?? (isBedded ? undefined : ground) ?? figureOf(entity, session.pack, tint);
  const opacity = ghostly ? GHOST_OPACITY[figure.kind] : 1;
  const native = entity.word ? null : nativeDirection(entity.name, palette);
  const showsHeading =
    entity.headingMatters ||
    (you && options.markYouHeading) ||
    (options.revealing && entity.heading !== 'right');
  return {
    id,
    x,
    y,
    figure,
    bed: isBedded && ground.joints > 0 ? ground : null,
    native,
    mirrored: isMirrored(native, session.facingOf(id)),
    hidden: hidden && !options.revealing,
    you,
    framed: you && (id === viewer || properties.includes('YOU')),
    marked: options.marked?.includes(id) ?? false,
    marker: showsHeading && (figure.kind !== 'glyph' || figure.turns === undefined) ? entity.heading : null,
    tintLetter,
    ornaments: ornamentsOf(entity, outfit, viewer),
    plaque: plaqueOf(entity),
    pose: {
      x,
      y,
      scale: 1,
      lift: properties.includes('FLOAT') ? HOVER : 0,
      opacity: hidden && options.revealing ? REVEALED_OPACITY : opacity,
    },
    peeps: false,
    stackSize: 0,
  };
}

export function isMirrored(native: Side | null, facing: Facing): boolean {
  return native !== null && facing !== null && facing !== native;
}

/** The likelier a thing is to move, the higher it lies. */
function layerOf(sprite: Sprite, { word, properties }: Entity): number {
  const { figure } = sprite;
  if (liesFlat(sprite)) {
    if (figure.kind === 'way') return figure.way.shape === 'trail' ? 2 : 3;
    return figure.kind === 'terrain' ? 0 : 1;
  }
  if (sprite.you) return 9;
  if (sprite.pose.lift > 0) return 8;
  if (properties.some((name) => wordInfo(name)?.does?.moves === 'walks')) return 7;
  if (word) return 6;
  return properties.includes('PUSH') ? 5 : 4;
}

/** A level can slide for ever, so each further cell moves the picture less and it stays in view. */
function levelPoseOf({ slideX, slideY, quarterTurns }: LevelState): LevelPose {
  const shown = (cells: number): number => cells / (1 + Math.abs(cells) / SLIDE_ROOM);
  return { x: shown(slideX), y: shown(slideY), quarterTurns };
}

function colorsOf(properties: readonly string[]): string[] {
  return properties.flatMap((name) => wordInfo(name)?.color ?? []);
}

function vacancyOf(
  level: LevelState,
  sprites: readonly Sprite[],
  width: number,
  height: number,
): Vacancy | null {
  if (level.emptyProperties.length === 0) return null;
  const taken = new Set(sprites.map(({ x, y }) => y * width + x));
  const cells = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!taken.has(y * width + x)) cells.push({ x, y });
  }
  return { colors: colorsOf(level.emptyProperties), cells };
}
