import faces from 'virtual:font-subsets';
import { FONT_FAMILY, FONT_WEIGHT } from '../../../render/theme.ts';

const registered = faces.map(({ url, weight, unicodeRange }) => {
  const face = new FontFace(FONT_FAMILY, `url("${url}")`, {
    weight: String(weight),
    unicodeRange,
    display: 'swap',
  });
  document.fonts.add(face);
  return face;
});

/** Settles when the tiles' font has loaded, or has failed and left them to the system's. */
export const fontReady: Promise<unknown> = registered[faces.findIndex(({ weight }) => weight === FONT_WEIGHT)]
  .load()
  .catch(() => undefined);
