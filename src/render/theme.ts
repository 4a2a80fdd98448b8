import type { Place } from '../scene/types.ts';
import { blend, contrast, legibleOn } from './color.ts';

export type ThemeName = 'dark' | 'light';

/** The family and weight that the caller must have registered before painting. */
export const FONT_FAMILY = 'Fredoka';
export const FONT_WEIGHT = 600;

export function fontOfSize(pixels: number): string {
  return `${FONT_WEIGHT} ${pixels}px ${FONT_FAMILY}, sans-serif`;
}

export interface Theme {
  /** Tells its bitmaps from those of any other. */
  readonly key: string;
  /** The two colours of the chequered ground. */
  readonly ground: readonly [string, string];
  readonly rim: string;
  /** The faintest text that the page sets on a backdrop. It is `--muted` in the style sheet. */
  readonly faintText: string;
  readonly shadow: string;
  readonly shadowStrength: number;
  readonly you: string;
  readonly pointer: string;
  /** Markers and badges, and the outline that sets them off. */
  readonly ink: string;
  readonly inkOutline: string;
  readonly strike: string;
  /** A map's paths. */
  readonly trail: { readonly face: string; readonly edge: string };
  /** What a loose tile's colour fades towards. */
  readonly looseTile: string;
  /** Stands in for the colour of a lit verb, glue word or letter that would be lost on this ground. */
  readonly plainTile: string;
}

/** As they are away from any place, as in a picker. */
export const THEMES: Record<ThemeName, Theme> = {
  dark: {
    key: 'dark',
    ground: ['#2c242d', '#322933'],
    rim: '#473a47',
    faintText: '#d0c4cc',
    shadow: '#0c070f',
    shadowStrength: 0.6,
    you: '#ff8fb8',
    pointer: '#6ff0e0',
    ink: '#fff4e2',
    inkOutline: '#211a25',
    strike: '#ff5f57',
    trail: { face: '#d9bf94', edge: '#8a6f4d' },
    looseTile: '#342b36',
    plainTile: '#f4ead8',
  },
  light: {
    key: 'light',
    ground: ['#fbf3e4', '#f6ecda'],
    rim: '#e0cfb4',
    faintText: '#5f4d3e',
    shadow: '#6b4a2b',
    shadowStrength: 0.36,
    you: '#dd3f7c',
    pointer: '#00796f',
    ink: '#43323f',
    inkOutline: '#fffaf0',
    strike: '#d92b2b',
    trail: { face: '#e6c88f', edge: '#a07a40' },
    looseTile: '#f3ebdd',
    plainTile: '#5d4859',
  },
};

/** The contrast that a place's ground must leave the ink, and its backdrop the page's text. */
const GROUND_CONTRAST = 7;
const BACKDROP_CONTRAST = 4.8;

export interface PlaceTheme extends Theme {
  readonly place: Place;
  readonly isDark: boolean;
  readonly sky: string;
  readonly haze: string;
  readonly land: string;
  readonly glow: string;
}

/** The nearest colour on which the page's text can be read. */
export function behindText(color: string, { faintText }: Theme): string {
  return legibleOn(faintText, color, BACKDROP_CONTRAST);
}

function makeTheme(name: ThemeName, place: Place): PlaceTheme {
  const base = THEMES[name];
  const { glow, ...colors } = place[name];
  const ground = legibleOn(base.ink, colors.ground, GROUND_CONTRAST);
  const [sky, haze, land] = [colors.sky, colors.haze, colors.land].map((color) => behindText(color, base));
  const isDark = name === 'dark';
  return {
    ...base,
    key: `${name} ${ground}`,
    ground: [ground, blend(ground, isDark ? '#ffffff' : '#5a4a10', isDark ? 0.035 : 0.045)],
    rim: blend(ground, isDark ? '#ffffff' : '#4a3a1a', isDark ? 0.16 : 0.3),
    looseTile: blend(ground, isDark ? '#15101a' : '#ffffff', isDark ? 0.62 : 0.6),
    place,
    isDark,
    sky,
    haze,
    land,
    glow,
  };
}

const placeThemes = new WeakMap<Place, Partial<Record<ThemeName, PlaceTheme>>>();

export function themeAt(place: Place, name: ThemeName): PlaceTheme {
  const known = placeThemes.get(place) ?? {};
  placeThemes.set(place, known);
  return (known[name] ??= makeTheme(name, place));
}

/** For the page's panels and buttons in a place, by their names in its style sheet. */
export function panelColors(theme: PlaceTheme): Record<string, string> {
  const { sky, haze, land, isDark } = theme;
  const surface = isDark ? blend(blend(sky, land, 0.4), '#08060c', 0.4) : blend(land, '#ffffff', 0.78);
  const tint = isDark ? blend(haze, '#ffffff', 0.12) : blend(land, '#40300f', 0.3);
  const raised = (share: number): string => behindText(blend(surface, tint, share), theme);
  return {
    page: sky,
    surface,
    raised: raised(0.45),
    'raised-hover': raised(0.7),
    line: blend(surface, tint, 0.75),
  };
}

/** A tint goes only so far, since all else is drawn to stand out from the plain ground. */
const TINTED = { share: 0.55, contrast: 1.4 };

export function groundOf({ ground }: Theme, tint: string | null): readonly string[] {
  if (tint === null) return ground;
  let share = TINTED.share;
  while (contrast(blend(ground[0], tint, share), ground[0]) > TINTED.contrast) share -= 0.02;
  return ground.map((color) => blend(color, tint, share));
}
