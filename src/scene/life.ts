import { scatter } from './scatter.ts';
import type { Actor, Frame, Particle, Place, Scene, Sprite } from './types.ts';

/** How one kind of life drifts. Lengths are in cells, and times in seconds. */
interface Drift {
  readonly shape: Particle['shape'];
  readonly size: readonly [width: number, height: number];
  readonly speed: readonly [across: number, down: number];
  /** How far it strays from its line. */
  readonly sway: number;
  /** How fast it tumbles, and how fast it glows and fades. */
  readonly spin: number;
  readonly twinkle: number;
  /** How many cells there are to each. */
  readonly room: number;
}

const DRIFTS: Readonly<Record<Place['life'], Drift | null>> = {
  none: null,
  petals: {
    shape: 'dot',
    size: [0.15, 0.08],
    speed: [0.3, 0.22],
    sway: 0.35,
    spin: 1.1,
    twinkle: 0,
    room: 9,
  },
  leaves: {
    shape: 'dot',
    size: [0.2, 0.08],
    speed: [-0.16, 0.3],
    sway: 0.5,
    spin: 0.9,
    twinkle: 0,
    room: 11,
  },
  fireflies: {
    shape: 'dot',
    size: [0.08, 0.08],
    speed: [0.05, -0.03],
    sway: 0.7,
    spin: 0,
    twinkle: 1.2,
    room: 7,
  },
  dust: { shape: 'dot', size: [0.05, 0.05], speed: [0.04, 0.05], sway: 0.3, spin: 0, twinkle: 0.6, room: 4 },
  wind: {
    shape: 'dash',
    size: [0.7, 0.025],
    speed: [1.5, -0.06],
    sway: 0.12,
    spin: 0,
    twinkle: 1.6,
    room: 11,
  },
  stars: { shape: 'star', size: [0.2, 0.2], speed: [0.012, 0], sway: 0, spin: 0, twinkle: 1, room: 6 },
  snow: { shape: 'dot', size: [0.08, 0.08], speed: [0.08, 0.38], sway: 0.25, spin: 0, twinkle: 0, room: 4 },
  embers: {
    shape: 'dot',
    size: [0.06, 0.09],
    speed: [0.06, -0.42],
    sway: 0.25,
    spin: 0,
    twinkle: 2.2,
    room: 6,
  },
  bubbles: {
    shape: 'ring',
    size: [0.17, 0.17],
    speed: [0, -0.24],
    sway: 0.2,
    spin: 0,
    twinkle: 0.7,
    room: 12,
  },
};

/** In cells: how far past the board's sides, and past its top and bottom, life is seen. */
const BEYOND = { across: 3, down: 0.6 };
const MAX_MOTES = 44;
const MOTE_OPACITY = 0.7;
const RIPPLE = { most: 6, room: 5, seconds: 3.1 };
/** A breath begins once the player has been still for `wait`. */
const BREATH = { wait: 1.2, seconds: 3.2, depth: 0.045 };

function drifting(
  { width, height, place }: Scene,
  color: string,
  time: number,
  strength: number,
): Particle[] {
  const drift = DRIFTS[place.life];
  if (!drift) return [];
  const { shape, size, speed, sway, spin, twinkle, room } = drift;
  const [across, down] = [width + 2 * BEYOND.across, height + 2 * BEYOND.down];
  return Array.from({ length: Math.min(MAX_MOTES, Math.round((across * down) / room)) }, (_, index) => {
    const [pace, phase] = [0.7 + 0.6 * scatter(index, 3), 7 * scatter(index, 4)];
    const along = (start: number, rate: number): number => (((start + rate * pace * time) % 1) + 1) % 1;
    const [x, y] = [along(scatter(index, 1), speed[0] / across), along(scatter(index, 2), speed[1] / down)];
    // It fades before it wraps round.
    const inside = Math.min(1, 6 * x, 6 - 6 * x, 9 * y, 9 - 9 * y);
    const glow = twinkle ? 0.5 + 0.5 * Math.sin(phase + twinkle * pace * time) : 1;
    return {
      shape,
      x: x * across - BEYOND.across + sway * Math.sin(phase + 0.6 * pace * time),
      y: y * down - BEYOND.down + 0.5 * sway * Math.cos(2 * phase + 0.45 * time),
      width: size[0] * pace,
      height: size[1] * pace,
      angle: spin && phase + spin * time,
      color,
      opacity: MOTE_OPACITY * inside * glow * strength,
    };
  });
}

const pools = new WeakMap<Scene, Sprite[]>();

function isLiquid({ figure, hidden }: Sprite): boolean {
  return (
    !hidden &&
    figure.kind === 'terrain' &&
    !figure.isLoose &&
    (figure.terrain === 'water' || figure.terrain === 'lava')
  );
}

function rippling(scene: Scene, time: number, strength: number): Particle[] {
  if (!pools.has(scene)) pools.set(scene, scene.sprites.filter(isLiquid));
  const cells = pools.get(scene)!;
  return Array.from({ length: Math.min(RIPPLE.most, Math.ceil(cells.length / RIPPLE.room)) }, (_, index) => {
    const age = time / RIPPLE.seconds + scatter(index, 5);
    const [share, { x, y }] = [age % 1, cells[Math.floor(scatter(index, Math.floor(age)) * cells.length)]];
    const opacity = 0.5 * Math.sin(Math.PI * share) * (1 - share) * strength;
    return {
      shape: 'ring',
      x: x + 0.5,
      y: y + 0.5,
      width: 0.7 * share,
      height: 0.4 * share,
      angle: 0,
      color: '#ffffff',
      opacity,
    };
  });
}

export interface Moment {
  /** In seconds: since any moment, and since the player last did anything to the board. */
  readonly time: number;
  readonly stillFor: number;
  /** From 0 to 1, for life to fade in and out. */
  readonly strength: number;
  readonly theme: 'dark' | 'light';
}

/** Adds a place's life to a frame. What is YOU only swells a little: no sprite is changed, so no facing is. */
export function withLife(frame: Frame, { time, stillFor, strength, theme }: Moment): Frame {
  const { scene } = frame;
  const cycle = (2 * Math.PI * Math.max(0, stillFor - BREATH.wait)) / BREATH.seconds;
  const swell = (strength * BREATH.depth * (1 - Math.cos(cycle))) / 2;
  const breathe = (actor: Actor): Actor => {
    const { sprite, pose } = actor;
    return sprite.you ? { ...actor, pose: { ...pose, scale: pose.scale * (1 + swell) } } : actor;
  };
  return {
    ...frame,
    actors: swell > 0 ? frame.actors.map(breathe) : frame.actors,
    motes: [...rippling(scene, time, strength), ...drifting(scene, scene.place[theme].glow, time, strength)],
  };
}
