import faces from 'virtual:font-subsets';
import type { Mark, Ornaments } from '../../../render/bitmaps.ts';
import { Painter } from '../../../render/painter.ts';
import { FONT_FAMILY, FONT_WEIGHT } from '../../../render/theme.ts';
import type { Way } from '../../../scene/types.ts';
import { onDemand, type OnDemand } from '../on-demand.ts';
import { type ArtSource, EmojiArt } from './emoji-art.ts';

/** What a canvas of the page draws with. */
export interface Graphics {
  readonly painter: Painter;
  readonly art: EmojiArt;
  readonly ornaments: OnDemand<Ornaments>;
  readonly wayMark: OnDemand<(way: Way) => Mark>;
  /** Settles when the tiles' font has loaded, or has failed and left them to the system's. */
  readonly fontReady: Promise<unknown>;
  /** Sends `change` when more of the font has come. Drawing a rare character asks for the rest. */
  readonly fontChanges: EventTarget;
}

/** Gives the faces of the tiles' weight, that of the common characters first. */
function addFonts(): FontFace[] {
  return faces.flatMap(({ url, weight, unicodeRange }) => {
    const face = new FontFace(FONT_FAMILY, `url("${url}")`, {
      weight: String(weight),
      unicodeRange,
      display: 'swap',
    });
    document.fonts.add(face);
    return weight === FONT_WEIGHT ? face : [];
  });
}

function drawingWith(source: ArtSource): Pick<Graphics, 'art' | 'ornaments' | 'wayMark' | 'painter'> {
  const art = new EmojiArt(source);
  const ornaments = onDemand(async () => (await import('../../../render/ornaments.ts')).ORNAMENTS);
  const wayMark = onDemand(async () => (await import('../../../render/ways.ts')).wayMark);
  const painter = new Painter({
    createCanvas: (width, height) => Object.assign(document.createElement('canvas'), { width, height }),
    glyphImage: (glyph) => art.image(glyph),
    get ornaments() {
      return ornaments.value;
    },
    get wayMark() {
      return wayMark.value;
    },
  });
  return { art, ornaments, wayMark, painter };
}

/** `coverGraphics` is for the small picture on a pack's card, whose art is lighter. */
export function startGraphics(source: ArtSource): { graphics: Graphics; coverGraphics: Graphics } {
  const [full, light] = [{ ...source, covers: undefined }, source].map(drawingWith);
  const fontChanges = new EventTarget();
  const redraw = (): void => {
    for (const { painter } of [full, light]) painter.forgetBitmaps();
    fontChanges.dispatchEvent(new Event('change'));
  };
  const [common, ...rare] = addFonts();
  const fontReady = common.load().then(redraw, () => {});
  for (const face of rare) face.loaded.then(redraw, () => {});
  const font = { fontReady, fontChanges };
  return { graphics: { ...full, ...font }, coverGraphics: { ...light, ...font } };
}
