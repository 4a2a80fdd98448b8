import faces from 'virtual:font-subsets';
import { Painter } from '../../../render/painter.ts';
import { FONT_FAMILY, FONT_WEIGHT } from '../../../render/theme.ts';
import { type ArtSource, EmojiArt } from './emoji-art.ts';

/** What every canvas of the page draws with. */
export interface Graphics {
  readonly painter: Painter;
  readonly art: EmojiArt;
  /** Settles when the tiles' font has loaded, or has failed and left them to the system's. */
  readonly fontReady: Promise<unknown>;
}

function loadFont(): Promise<unknown> {
  const registered = faces.map(({ url, weight, unicodeRange }) => {
    const face = new FontFace(FONT_FAMILY, `url("${url}")`, {
      weight: String(weight),
      unicodeRange,
      display: 'swap',
    });
    document.fonts.add(face);
    return face;
  });

  return registered[faces.findIndex(({ weight }) => weight === FONT_WEIGHT)].load().catch(() => undefined);
}

export function startGraphics(source: ArtSource): Graphics {
  const art = new EmojiArt(source);
  const painter = new Painter({
    createCanvas: (width, height) => Object.assign(document.createElement('canvas'), { width, height }),
    glyphImage: (glyph) => art.image(glyph),
  });
  return { painter, art, fontReady: loadFont().then(() => painter.forgetBitmaps()) };
}
