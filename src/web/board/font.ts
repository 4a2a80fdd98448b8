import regular from '@fontsource/fredoka/files/fredoka-latin-400-normal.woff2?url';
import bold from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2?url';
import { FONT_FAMILY, FONT_WEIGHT } from '../../render/theme.ts';

function register(url: string, weight: number): FontFace {
  const face = new FontFace(FONT_FAMILY, `url("${url}")`, { weight: String(weight), display: 'swap' });
  document.fonts.add(face);
  return face;
}

register(regular, 400);

/** Settles when the tiles' font has loaded, or has failed and left them to the system's. */
export const fontReady: Promise<unknown> = register(bold, FONT_WEIGHT)
  .load()
  .catch(() => undefined);
