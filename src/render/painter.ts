import { isImage } from '../scene/figure.ts';
import { liesFlat } from '../scene/stacks.ts';
import type {
  Actor,
  Area,
  Cell,
  Figure,
  Frame,
  Particle,
  Pose,
  Scene,
  Sprite,
  Way,
  WayFigure,
} from '../scene/types.ts';
import { drawBackdrop } from './backdrop.ts';
import { Bitmaps, type Bitmap, type Context, type Mark, type OrnamentArt, type Platform } from './bitmaps.ts';
import { blend, legibleOn } from './color.ts';
import { glyphBitmap } from './glyph.ts';
import { drawGround, GROUND_SPAN } from './ground.ts';
import * as marks from './marks.ts';
import { drawParticle } from './particle.ts';
import { terrainMark } from './terrain.ts';
import { groundOf, themeAt, THEMES, type PlaceTheme, type Theme, type ThemeName } from './theme.ts';
import { drawTile } from './tile.ts';
import { sightOf, type View } from './view.ts';

/** In cells. */
export const GLYPH_SIZE = 0.88;
const FLOOR_SIZE = 0.54;
const PICTURE_SIZE = 0.62;
const CLOSED_PICTURE_OPACITY = 0.45;
/** What grows in a bed fills its cell, so that a row of it closes up. */
const BEDDED_SIZE = 0.98;
const TILE_SIZE = 0.93;
const BADGE_PITCH = 0.27;
const POINTER_SIZE = 1.12;
const RIM_WIDTH = 0.05;
const SLAB_DEPTH = 0.075;
const GROUND_BLEED = 0.12;
/** In CSS pixels. In smaller cells a shadow cannot be seen, and would double the work of the largest boards. */
const SMALLEST_SHADOWED_CELL = 16;

const EFFECT_CONTRAST = 2.4;
const MOTE_CONTRAST = 1;

const ABOVE_FIGURE = ['overlay', 'edge', 'badge'] as const;

/** Leaves equal margins of whole pixels, which puts a mirrored bitmap exactly where the native one was. */
export function sizeInCell(cell: number, share: number): number {
  return Math.max(1, cell - 2 * Math.round((cell * (1 - share)) / 2));
}

/** Floors and the ways of a map, which lie on any terrain. */
function isOnGround(sprite: Sprite): boolean {
  return sprite.figure.kind !== 'terrain' && !sprite.peeps && liesFlat(sprite);
}

function shareOfCell(sprite: Sprite): number {
  if (sprite.figure.kind === 'tile') return TILE_SIZE;
  if (sprite.figure.kind === 'way') return 1;
  if (sprite.figure.kind === 'terrain') return sprite.figure.isLoose ? GLYPH_SIZE : 1;
  // An image can join its neighbours, but must not hide the frame of YOU.
  if (isImage(sprite.figure.glyph) && !sprite.you) return 1;
  if (liesFlat(sprite)) return FLOOR_SIZE;
  return sprite.bed ? BEDDED_SIZE : GLYPH_SIZE;
}

/** The one painter, for every board. It keeps bitmaps between frames and nothing else, so boards can share it. */
export class Painter {
  readonly #platform: Platform;
  readonly #bitmaps: Bitmaps;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#bitmaps = new Bitmaps(platform);
  }

  /** Replaces the canvas's picture. Without a backdrop, what lies outside the board is left transparent. */
  paint(context: Context, frame: Frame, view: View, theme: ThemeName): void {
    this.#bitmaps.trim();
    context.clearRect(0, 0, view.width, view.height);
    const placed = themeAt(frame.scene.place, theme);
    if (frame.hasBackdrop) drawBackdrop(context, view.width, view.height, placed);
    context.save();
    new Painting(context, this.#bitmaps, this.#platform, view, placed).draw(frame, placed);
    context.restore();
  }

  /** Replaces only these cells' part of the picture, for a board at rest that has neither slid nor turned. */
  paintArea(context: Context, frame: Frame, view: View, theme: ThemeName, area: Area): void {
    const { cell, left, top } = view;
    // No sprite reaches further than the cells next to its own.
    const actors = frame.actors.filter(
      ({ sprite: { x, y } }) =>
        x >= area.x - 1 && x <= area.x + area.width && y >= area.y - 1 && y <= area.y + area.height,
    );
    context.save();
    context.beginPath();
    context.rect(left + area.x * cell, top + area.y * cell, area.width * cell, area.height * cell);
    context.clip();
    this.paint(context, { ...frame, actors }, view, theme);
    context.restore();
  }

  /** Replaces the picture of a square canvas with one figure, as a board would draw it. */
  paintFigure(context: Context, figure: Figure, size: number, ratio: number, theme: ThemeName): void {
    const view = { width: size, height: size, cell: size, left: 0, top: 0, ratio };
    const bitmap = new Painting(context, this.#bitmaps, this.#platform, view, THEMES[theme]).bitmapOf(
      figure,
      false,
      size,
    );
    context.clearRect(0, 0, size, size);
    if (bitmap) context.drawImage(bitmap, 0, 0);
  }

  /** For when the font has arrived after text was drawn. */
  forgetBitmaps(): void {
    this.#bitmaps.clear();
  }
}

/** The drawing of one frame. */
class Painting {
  readonly #context: Context;
  readonly #bitmaps: Bitmaps;
  readonly #platform: Platform;
  readonly #view: View;
  readonly #theme: Theme;

  constructor(context: Context, bitmaps: Bitmaps, platform: Platform, view: View, theme: Theme) {
    this.#context = context;
    this.#bitmaps = bitmaps;
    this.#platform = platform;
    this.#view = view;
    this.#theme = theme;
  }

  draw(frame: Frame, theme: PlaceTheme): void {
    const { scene, particles, motes = [], cursor } = frame;
    const inSight = sightOf(this.#view, frame);
    const actors = frame.actors.filter(({ pose }) => inSight(pose));
    this.#placeLevel(frame);
    this.#drawGround(scene, theme);
    this.#drawVacancy(scene, inSight);

    const shadow = this.#mark('shadow', marks.shadow);
    const standing = actors.filter(({ sprite }) => !liesFlat(sprite));
    for (const actor of actors)
      if (actor.sprite.figure.kind === 'terrain' && liesFlat(actor.sprite)) this.#drawFigure(actor);
    for (const actor of actors)
      if (actor.sprite.bed)
        this.#stampOnCell(this.bitmapOf(actor.sprite.bed, false, this.#view.cell)!, actor);
    for (const actor of actors) if (isOnGround(actor.sprite)) this.#drawFigure(actor);
    this.#drawParticles(motes, MOTE_CONTRAST);
    for (const actor of standing) this.#drawBeneath(actor, shadow);
    for (const actor of standing) this.#drawFigure(actor);
    for (const actor of actors) if (actor.sprite.peeps) this.#drawPeeping(actor);
    for (const actor of actors) this.#drawAbove(actor);
    if (cursor) this.#stamp(this.#mark('cursor', marks.cursor, POINTER_SIZE), cursor.x, cursor.y, 1);
    this.#drawParticles(particles, EFFECT_CONTRAST);
  }

  /** It has a patch of ground behind it, to be seen against the tile. */
  #drawPeeping(actor: Actor): void {
    const { x, y, opacity } = actor.pose;
    this.#stamp(this.#mark('peephole', marks.peephole), x, y, opacity);
    this.#drawFigure(actor);
  }

  #drawParticles(particles: readonly Particle[], leastContrast: number): void {
    const shades = new Map<string, string>();
    this.#context.save();
    this.#context.scale(this.#view.cell, this.#view.cell);
    for (const particle of particles) {
      const { color } = particle;
      if (!shades.has(color)) shades.set(color, legibleOn(this.#theme.ground[0], color, leastContrast));
      drawParticle(this.#context, particle, shades.get(color)!);
    }
    this.#context.restore();
  }

  /** The picture turns as one, glyphs too, so sentences keep their order and the cat looks along its path. */
  #placeLevel({ scene, levelPose }: Frame): void {
    const { cell, left, top } = this.#view;
    const halfWidth = Math.floor((scene.width * cell) / 2);
    const halfHeight = Math.floor((scene.height * cell) / 2);
    this.#context.translate(
      left + halfWidth + Math.round(levelPose.x * cell),
      top + halfHeight + Math.round(levelPose.y * cell),
    );
    this.#context.rotate((levelPose.quarterTurns * Math.PI) / 2);
    this.#context.translate(-halfWidth, -halfHeight);
  }

  #drawGround({ width, height, rimColors, groundTint }: Scene, theme: PlaceTheme): void {
    const context = this.#context;
    const { cell } = this.#view;
    const { rim } = this.#theme;
    const ground = groundOf(this.#theme, groundTint);
    const bleed = Math.round(cell * GROUND_BLEED);
    const slab = (drop: number, color: string): void => {
      context.beginPath();
      context.roundRect(
        -bleed,
        drop - bleed,
        width * cell + 2 * bleed,
        height * cell + 2 * bleed,
        cell * 0.3,
      );
      context.fillStyle = color;
      context.fill();
    };
    slab(Math.round(cell * SLAB_DEPTH), blend(rim, theme.shadow, 0.6));
    slab(0, ground[0]);
    context.lineWidth = Math.max(1, cell * RIM_WIDTH);
    context.strokeStyle = rim;
    context.stroke();
    context.lineWidth *= 1.6;
    marks.strokeInTurns(context, rimColors, cell / 2, 0.6, this.#theme);

    const key = `ground ${theme.key} ${ground[1]} ${theme.place.pattern}`;
    const chequer = this.#bitmaps.get(key, GROUND_SPAN * cell, (square) => {
      square.scale(cell, cell);
      drawGround(square, ground, theme);
    });
    context.fillStyle = context.createPattern(chequer, 'repeat')!;
    context.fillRect(0, 0, width * cell, height * cell);
  }

  #drawVacancy({ vacancy }: Scene, inSight: (cell: Cell) => boolean): void {
    if (vacancy === null) return;
    const mark = this.#mark(`vacancy ${vacancy.colors.join()}`, marks.vacancyMark(vacancy.colors));
    for (const { x, y } of vacancy.cells.filter(inSight)) this.#stamp(mark, x, y, 1);
  }

  #drawBeneath(actor: Actor, shadow: Bitmap): void {
    const { sprite, pose } = actor;
    if (this.#view.cell >= SMALLEST_SHADOWED_CELL * this.#view.ratio) {
      this.#stamp(shadow, pose.x, pose.y, pose.opacity, pose.scale * (1 - pose.lift));
    }
    this.#drawOrnaments(actor, 'halo');
    this.#drawOrnaments(actor, 'ground');
    // Until the ornaments have loaded, the frame is all there is to tell the player by.
    if (sprite.framed || (sprite.you && sprite.ornaments.length > 0 && !this.#platform.ornaments))
      this.#stampOnCell(this.#mark('you', marks.youMark), actor);
  }

  #drawOrnaments(actor: Actor, place: OrnamentArt['place']): void {
    const { sprite, pose } = actor;
    let shift = 0;
    for (const name of sprite.ornaments) {
      const art = this.#platform.ornaments?.[name];
      if (art?.place !== place) continue;
      const bitmap = this.#mark(name, art.mark, art.size);
      if (place === 'halo' || place === 'overlay')
        this.#stamp(bitmap, pose.x, pose.y - pose.lift, pose.opacity, pose.scale);
      else this.#stampOnCell(bitmap, actor, shift);
      if (place === 'badge') shift -= BADGE_PITCH;
    }
  }

  #drawFigure(actor: Actor): void {
    const { sprite, pose, squash } = actor;
    const size = sizeInCell(this.#view.cell, shareOfCell(sprite) * sprite.pose.scale);
    const bitmap = this.bitmapOf(sprite.figure, sprite.mirrored, size);
    if (bitmap === undefined) return;
    if (liesFlat(sprite)) this.#drawOrnaments(actor, 'halo');
    const scale = pose.scale / sprite.pose.scale;
    this.#stamp(
      bitmap,
      pose.x,
      pose.y - pose.lift,
      pose.opacity,
      scale,
      sprite.figure.kind === 'glyph' ? squash : 1,
    );
    if (sprite.figure.kind === 'way') this.#drawPicture(sprite.figure, pose);
  }

  #drawPicture({ glyph, way }: WayFigure, pose: Pose): void {
    const size = sizeInCell(this.#view.cell, PICTURE_SIZE);
    const picture = glyph && this.bitmapOf({ kind: 'glyph', glyph, floor: false, tint: null }, false, size);
    const isClosed = way.shape === 'plate' && way.state !== 'open' && way.state !== 'won';
    if (picture)
      this.#stamp(
        picture,
        pose.x,
        pose.y - pose.lift,
        pose.opacity * (isClosed ? CLOSED_PICTURE_OPACITY : 1),
        pose.scale,
      );
  }

  #drawAbove(actor: Actor): void {
    const { sprite, pose } = actor;
    const { marker, stackSize, tintLetter } = sprite;
    for (const place of ABOVE_FIGURE) this.#drawOrnaments(actor, place);
    const plaque = sprite.plaque && this.#wayBitmap(sprite.plaque, this.#view.cell);
    // A gate fades with its path.
    if (plaque)
      this.#stampOnCell(plaque, actor, 0, sprite.plaque?.shape === 'gate' ? sprite.pose.opacity : 1);
    if (tintLetter !== null) {
      const badge = this.#mark(`tint ${tintLetter}`, marks.tintBadge(tintLetter));
      this.#stamp(badge, pose.x, pose.y - pose.lift, pose.opacity, pose.scale);
    }
    if (sprite.marked) this.#stampOnCell(this.#mark('pointer', marks.pointer, POINTER_SIZE), actor);
    if (marker !== null) this.#stampOnCell(this.#mark(marker, marks.headingMarker(marker)), actor);
    // A fan of two speaks for itself, and one of more hides its middle.
    if (stackSize > 2)
      this.#stampOnCell(this.#mark(`stack ${stackSize}`, marks.stackBadge(stackSize)), actor);
  }

  bitmapOf(figure: Figure, mirrored: boolean, size: number): Bitmap | undefined {
    const { ratio } = this.#view;
    if (figure.kind === 'terrain') {
      const { terrain, color, joints, isOdd } = figure;
      return this.#mark(
        `${terrain} ${color} ${joints} ${isOdd}`,
        terrainMark(figure),
        size / this.#view.cell,
      );
    }
    if (figure.kind === 'way') return this.#wayBitmap(figure.way, size);
    if (figure.kind === 'glyph') {
      return glyphBitmap(this.#bitmaps, this.#platform, figure, mirrored, size, this.#theme);
    }
    const key = `tile ${this.#theme.key} ${ratio} ${figure.shape} ${figure.state} ${figure.color} ${figure.lang} ${figure.text}`;
    return this.#bitmaps.get(key, size, (context) => drawTile(context, figure, size, ratio, this.#theme));
  }

  #wayBitmap(way: Way, size: number): Bitmap | undefined {
    const mark = this.#platform.wayMark?.(way);
    return mark && this.#mark(JSON.stringify(way), mark, size / this.#view.cell);
  }

  #mark(name: string, mark: Mark, share = 1): Bitmap {
    const size = sizeInCell(this.#view.cell, share);
    return this.#bitmaps.get(`mark ${this.#theme.key} ${name}`, size, (context) => {
      context.scale(size, size);
      mark(context, this.#theme);
    });
  }

  /** Stamps a mark that travels with a sprite but belongs to its whole cell, wherever in a stack it lies. */
  #stampOnCell(bitmap: Bitmap, { sprite, pose }: Actor, shift = 0, opacity = 1): void {
    this.#stamp(
      bitmap,
      pose.x + (sprite.x - sprite.pose.x) + shift,
      pose.y + (sprite.y - sprite.pose.y),
      // The marks of a phantom are solid.
      opacity * Math.min(1, pose.opacity / sprite.pose.opacity),
    );
  }

  /** Copies a bitmap to the middle of the cell at `x` and `y`, on whole pixels. */
  #stamp(bitmap: Bitmap, x: number, y: number, opacity: number, scale = 1, squash = 1): void {
    const { cell } = this.#view;
    const marginX = Math.round((cell - bitmap.width * scale * squash) / 2);
    const marginY = Math.round((cell - bitmap.height * scale) / 2);
    this.#context.globalAlpha = opacity;
    this.#context.drawImage(
      bitmap,
      Math.round(x * cell) + marginX,
      Math.round(y * cell) + marginY,
      cell - 2 * marginX,
      cell - 2 * marginY,
    );
  }
}
