import type { Pack, Proof } from '../types.ts';
import type { Place } from './types.ts';

export const BUILT_IN_PLACES: Readonly<Record<string, Place>> = {
  dusk: {
    dark: { ground: '#382c42', sky: '#241a3a', haze: '#63345a', land: '#3d2340', glow: '#ffb8a0' },
    light: { ground: '#fbf1e2', sky: '#f6dfe4', haze: '#fff1e4', land: '#f7e6cf', glow: '#e98a6b' },
    pattern: 'plain',
    horizon: 'hills',
    life: 'fireflies',
    music: { key: 'F', scale: 'major', tempo: 66, voice: 'keys' },
  },
  garden: {
    dark: { ground: '#2f5238', sky: '#183a4a', haze: '#1f5c5c', land: '#1f4528', glow: '#ffb3cd' },
    light: { ground: '#e6f4c8', sky: '#cfeafa', haze: '#fbfbe6', land: '#c4e5a2', glow: '#ee7fa8' },
    pattern: 'grass',
    horizon: 'hedges',
    life: 'petals',
    music: { key: 'G', scale: 'pentatonic', tempo: 78, voice: 'pluck' },
  },
  pond: {
    dark: { ground: '#2b4a47', sky: '#10303f', haze: '#175a55', land: '#133f45', glow: '#d6f58a' },
    light: { ground: '#dcf1df', sky: '#d5f0ef', haze: '#f6fbe9', land: '#b9e2d6', glow: '#4fae9a' },
    pattern: 'grass',
    horizon: 'reeds',
    life: 'fireflies',
    music: { key: 'D', scale: 'dorian', tempo: 62, voice: 'flute' },
  },
  house: {
    dark: { ground: '#4f3829', sky: '#2f1e26', haze: '#60352a', land: '#3a2418', glow: '#ffcf87' },
    light: { ground: '#f7e3c0', sky: '#f3dfd3', haze: '#fdf0dc', land: '#e8cfae', glow: '#c98f45' },
    pattern: 'planks',
    horizon: 'roofs',
    life: 'dust',
    music: { key: 'A', scale: 'minor', tempo: 58, voice: 'keys' },
  },
  hill: {
    dark: { ground: '#47562a', sky: '#23345a', haze: '#365088', land: '#3b3d22', glow: '#e4f1ff' },
    light: { ground: '#f1f0b4', sky: '#cbe4fb', haze: '#f8fbf0', land: '#dbe6a6', glow: '#7fb0dc' },
    pattern: 'grass',
    horizon: 'hills',
    life: 'wind',
    music: { key: 'D', scale: 'mixolydian', tempo: 88, voice: 'flute' },
  },
  night: {
    dark: { ground: '#262b5c', sky: '#0b0d2b', haze: '#3d2f88', land: '#231a4d', glow: '#ffe9a0' },
    light: { ground: '#e9e8fb', sky: '#cfd3f7', haze: '#fbeffb', land: '#e7d6f3', glow: '#c99a1f' },
    pattern: 'stars',
    horizon: 'clouds',
    life: 'stars',
    music: { key: 'E', scale: 'lydian', tempo: 52, voice: 'glass' },
  },
  forest: {
    dark: { ground: '#413a26', sky: '#12281f', haze: '#27553a', land: '#1c3020', glow: '#ffab5e' },
    light: { ground: '#ebdcb9', sky: '#dcecd2', haze: '#f9f7e2', land: '#c8dcae', glow: '#d9803a' },
    pattern: 'grass',
    horizon: 'pines',
    life: 'leaves',
    music: { key: 'E', scale: 'minor', tempo: 70, voice: 'pluck' },
  },
  shore: {
    dark: { ground: '#1f5560', sky: '#1a2c55', haze: '#17587e', land: '#14445a', glow: '#a5ecf5' },
    light: { ground: '#fcf0cf', sky: '#d2eefb', haze: '#f4fcfb', land: '#b6e6ea', glow: '#45aec4' },
    pattern: 'sand',
    horizon: 'dunes',
    life: 'bubbles',
    music: { key: 'C', scale: 'pentatonic', tempo: 84, voice: 'pluck' },
  },
  snow: {
    dark: { ground: '#38485f', sky: '#141d33', haze: '#35507f', land: '#27364e', glow: '#ffffff' },
    light: { ground: '#f6fbff', sky: '#d6e5f5', haze: '#ffffff', land: '#dfeaf6', glow: '#8fb4da' },
    pattern: 'sand',
    horizon: 'peaks',
    life: 'snow',
    music: { key: 'B', scale: 'minor', tempo: 56, voice: 'bell' },
  },
  volcano: {
    dark: { ground: '#3d3034', sky: '#1c1016', haze: '#78281a', land: '#4a1a16', glow: '#ff9548' },
    light: { ground: '#f1e4dc', sky: '#f6d9c8', haze: '#fff0e0', land: '#f3c5a8', glow: '#e2622b' },
    pattern: 'flagstones',
    horizon: 'peaks',
    life: 'embers',
    music: { key: 'C#', scale: 'minor', tempo: 64, voice: 'bell' },
  },
  ruins: {
    dark: { ground: '#44463f', sky: '#22283a', haze: '#4b4870', land: '#2c3a2f', glow: '#f5e3a8' },
    light: { ground: '#efeadb', sky: '#e6e4ee', haze: '#faf6ea', land: '#d5dec3', glow: '#b39b4c' },
    pattern: 'flagstones',
    horizon: 'pines',
    life: 'dust',
    music: { key: 'F#', scale: 'dorian', tempo: 60, voice: 'bell' },
  },
  workshop: {
    dark: { ground: '#23455a', sky: '#111d2e', haze: '#17556a', land: '#17303f', glow: '#7ff0dc' },
    light: { ground: '#e8f5fa', sky: '#dfe9f5', haze: '#f6fcff', land: '#cde3ea', glow: '#2fa595' },
    pattern: 'grid',
    horizon: 'roofs',
    life: 'bubbles',
    music: { key: 'Bb', scale: 'lydian', tempo: 92, voice: 'glass' },
  },
};

/** Where a board is that names no place, on no map and in no pack that does. */
export const USUAL_PLACE = 'dusk';

type Placed = Pick<Pack, 'place' | 'places'>;

export function placeNameOf(pack: Placed, proof?: Pick<Proof, 'place' | 'mapPlace'>): string {
  return proof?.place ?? proof?.mapPlace ?? pack.place ?? USUAL_PLACE;
}

/** A pack's own place comes before a built-in one of its name. */
function placeNamed(name: string, { places }: Placed): Place | undefined {
  return [places, BUILT_IN_PLACES].find((known) => known && Object.hasOwn(known, name))?.[name];
}

/** Without a proof, the pack's own. The same place is always the same object. */
export function placeOfBoard(pack: Placed, proof?: Pick<Proof, 'place' | 'mapPlace'>): Place {
  return placeNamed(placeNameOf(pack, proof), pack) ?? BUILT_IN_PLACES[USUAL_PLACE];
}
