import type { Checker } from '../checker.ts';
import { fullColor } from '../colors.ts';
import { isRecord, valueAt, type Path } from '../fault.ts';
import { MAX_ENTRIES } from '../limits.ts';
import { complaint } from '../messages.ts';
import { nearest } from '../nearest.ts';
import { musicSchema, placeColorsSchema, placeSchema } from '../schema.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { BUILT_IN_PLACES, USUAL_PLACE } from './built-in.ts';
import type { Place, PlaceColors } from './types.ts';

type Places = Readonly<Record<string, Place>>;

/** Names are in any letter case. Undefined for one that is unknown, which is reported. */
export function checkPlaceName(
  text: string | undefined,
  path: Path,
  own: Places,
  checker: Checker,
): string | undefined {
  if (text === undefined) return undefined;
  const name = text.trim().toLowerCase();
  const known = [...Object.keys(own), ...Object.keys(BUILT_IN_PLACES)];
  if (known.includes(name)) return name;
  checker.report({
    ...complaint('place-unknown', {
      text,
      meant: nearest(name, known),
      builtIn: Object.keys(BUILT_IN_PLACES),
    }),
    path,
  });
  return undefined;
}

function checkPlace(raw: unknown, path: Path, checker: Checker): Place {
  const { like, dark, light, music, ...rest } = checker.fields(placeSchema, raw, path);
  const base = BUILT_IN_PLACES[checkPlaceName(like, [...path, 'like'], {}, checker) ?? USUAL_PLACE];
  const colorsOf = (theme: 'dark' | 'light', given: unknown = {}): PlaceColors => {
    const colors = Object.entries(
      withoutUndefined(checker.fields(placeColorsSchema, given, [...path, theme])),
    );
    return { ...base[theme], ...Object.fromEntries(colors.map(([part, color]) => [part, fullColor(color)])) };
  };
  return {
    ...base,
    ...withoutUndefined(rest),
    dark: colorsOf('dark', dark),
    light: colorsOf('light', light),
    music: {
      ...base.music,
      ...withoutUndefined(checker.fields(musicSchema, music ?? {}, [...path, 'music'])),
    },
  };
}

/** Each comes out whole, with all that it leaves unsaid taken from the place that it is `like`. */
export function checkPlaces(pack: unknown, checker: Checker): Places {
  const raw = valueAt(pack, ['places']);
  if (!isRecord(raw) || Object.keys(raw).length > MAX_ENTRIES) return {};
  const places = new Map<string, Place>();
  for (const [key, value] of Object.entries(raw)) {
    const [name, path] = [key.toLowerCase(), ['places', key]];
    if (!/^[a-z0-9-]+$/.test(name) || places.has(name))
      checker.report({ ...complaint('place-misnamed', { text: key }), path, atKey: true });
    else places.set(name, checkPlace(value, path, checker));
  }
  return Object.fromEntries(places);
}
