import { channels } from '../../colors.ts';
import { BUILT_IN_PLACES, USUAL_PLACE } from '../../places/built-in.ts';

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly number[];

/** By the name of each palette that comes with the original. */
const PLACES = new Map([
  ['abstract', 'dusk'],
  ['autumn', 'forest'],
  ['contrast', 'night'],
  ['crystal', 'snow'],
  ['default', 'dusk'],
  ['factory', 'workshop'],
  ['garden', 'garden'],
  ['marshmallow', 'house'],
  ['mono', 'ruins'],
  ['mountain', 'hill'],
  ['ocean', 'shore'],
  ['ruins', 'ruins'],
  ['space', 'night'],
  ['swamp', 'pond'],
  ['variant', 'pond'],
  ['volcano', 'volcano'],
]);

const COLUMNS = 7;
/** The cells of a palette that colour a level's edge and its ground. */
const SETTING = [1, 4 * COLUMNS];

/** Which way a colour leans from grey, whatever its brightness. */
function castOf([red, green, blue]: Rgb): number[] {
  // Near black, a step of one in a channel is no hue to speak of.
  const total = red + green + blue + 30;
  return [(red - green) / total, (green - blue) / total, (blue - red) / total];
}

function nearestPlace(colors: readonly Rgb[]): string {
  const cast = castOf([0, 1, 2].map((channel) => SETTING.reduce((sum, at) => sum + colors[at][channel], 0)));
  const distances = Object.entries(BUILT_IN_PLACES).map(([name, { dark }]) => {
    const ground = castOf(channels(dark.ground));
    return { name, distance: Math.hypot(...ground.map((lean, at) => lean - cast[at])) };
  });
  return distances.reduce((best, each) => (each.distance < best.distance ? each : best)).name;
}

/** The name of a built-in place. `colors` are the 35 pixels of a pack's own palette picture, row by row. */
export function placeForPalette(paletteFile: string, colors?: readonly Rgb[]): string {
  if (colors && SETTING.every((at) => at < colors.length)) return nearestPlace(colors);
  const name = paletteFile
    .trim()
    .toLowerCase()
    .replace(/\.png$/, '');
  return PLACES.get(name) ?? (Object.hasOwn(BUILT_IN_PLACES, name) ? name : USUAL_PLACE);
}
