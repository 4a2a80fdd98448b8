import { blend, contrast } from './color.ts';

export type ThemeName = 'dark' | 'light';

/** The family and weight that the caller must have registered before painting. */
export const FONT_FAMILY = 'Fredoka';
export const FONT_WEIGHT = 600;

export function fontOfSize(pixels: number): string {
  return `${FONT_WEIGHT} ${pixels}px ${FONT_FAMILY}, sans-serif`;
}

export interface Theme {
  /** The two colours of the chequered ground. */
  readonly ground: readonly [string, string];
  readonly rim: string;
  /** What lies around the board in a picture. */
  readonly backdrop: string;
  readonly shadow: string;
  readonly shadowStrength: number;
  readonly floorOpacity: number;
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

export const THEMES: Record<ThemeName, Theme> = {
  dark: {
    ground: ['#2c242d', '#322933'],
    rim: '#473a47',
    backdrop: '#1b161e',
    shadow: '#0c070f',
    shadowStrength: 0.6,
    floorOpacity: 0.52,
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
    ground: ['#fbf3e4', '#f6ecda'],
    rim: '#e0cfb4',
    backdrop: '#f5ecdd',
    shadow: '#6b4a2b',
    shadowStrength: 0.36,
    floorOpacity: 0.42,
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

/** A tint goes only so far, since all else is drawn to stand out from the plain ground. */
const TINTED = { share: 0.55, contrast: 1.4 };

export function groundOf({ ground }: Theme, tint: string | null): readonly string[] {
  if (tint === null) return ground;
  let share = TINTED.share;
  while (contrast(blend(ground[0], tint, share), ground[0]) > TINTED.contrast) share -= 0.02;
  return ground.map((color) => blend(color, tint, share));
}
