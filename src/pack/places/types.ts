export const PATTERNS = ['plain', 'grass', 'planks', 'flagstones', 'sand', 'stars', 'grid'] as const;
export const HORIZONS = [
  'none',
  'hedges',
  'reeds',
  'roofs',
  'hills',
  'clouds',
  'pines',
  'peaks',
  'dunes',
] as const;
export const LIVES = [
  'none',
  'petals',
  'fireflies',
  'dust',
  'wind',
  'stars',
  'leaves',
  'snow',
  'embers',
  'bubbles',
] as const;
export const KEYS = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'] as const;
export const SCALES = ['major', 'minor', 'dorian', 'lydian', 'mixolydian', 'pentatonic'] as const;
/** In beats a minute. */
export const TEMPOS = { slowest: 40, fastest: 140 };
export const VOICES = ['none', 'pluck', 'bell', 'flute', 'keys', 'glass'] as const;

/** Each is `#rrggbb`. The painter darkens or lightens them as far as words need. */
export interface PlaceColors {
  /** The board. */
  readonly ground: string;
  /** The backdrop at the top, at the horizon and at the bottom. */
  readonly sky: string;
  readonly haze: string;
  readonly land: string;
  /** The light that falls on it, and the colour of its life. */
  readonly glow: string;
}

export interface Music {
  readonly key: (typeof KEYS)[number];
  readonly scale: (typeof SCALES)[number];
  /** In beats a minute. */
  readonly tempo: number;
  readonly voice: (typeof VOICES)[number];
}

/** How somewhere looks and sounds. */
export interface Place {
  readonly dark: PlaceColors;
  readonly light: PlaceColors;
  readonly pattern: (typeof PATTERNS)[number];
  readonly horizon: (typeof HORIZONS)[number];
  readonly life: (typeof LIVES)[number];
  readonly music: Music;
}
