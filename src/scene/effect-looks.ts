import type { Effect, EffectKind } from './effects.ts';
import { easeOut } from './motion.ts';
import type { Particle, Pose } from './types.ts';

const TURN = 2 * Math.PI;
const DUST = '#cdbca8';
const WATER = '#7cc0ff';
const GOLD = '#ffd45e';
const PORTAL = '#6ff0e0';
const FLAME = '#ff7a3d';
const LILAC = '#b8a8f8';
const CONFETTI = [GOLD, '#ff8fb8', PORTAL];

/** Placed from the middle of its effect. */
type Speck = Pick<Particle, 'shape' | 'width' | 'color'> & Partial<Particle>;

interface Look {
  /** In milliseconds. One that belongs to the end of a step waits for it. */
  readonly delay: number;
  readonly duration: number;
  /** `share` runs from 0 to 1, quickly at first. */
  readonly specks: (share: number, effect: Effect) => Speck[];
  /** Moves the effect's sprites. `share` runs evenly, and `place` is from 0 for the first, towards 1. */
  readonly accent?: (pose: Pose, share: number, place: number) => Pose;
}

function several(count: number, speck: (index: number, angle: number) => Speck): Speck[] {
  return Array.from({ length: count }, (_, index) => speck(index, (TURN * index) / count));
}

function towards(angle: number, distance: number): Pick<Particle, 'x' | 'y' | 'angle'> {
  return { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance, angle };
}

/** Rises from 0 to 1 and falls back, while `share` goes from 0 to 1. */
function arch(share: number): number {
  return share > 0 && share < 1 ? Math.sin(Math.PI * share) : 0;
}

function shudder(pose: Pose, share: number): Pose {
  return { ...pose, x: pose.x + 0.06 * Math.sin(share * 3 * TURN) * (1 - share) };
}

function portal(share: number): Speck[] {
  return [
    { shape: 'ring', width: 0.3 + 1.1 * share, color: PORTAL },
    ...several(3, (index) => {
      const y = 0.2 - share * (index === 1 ? 0.9 : 0.6);
      return { shape: 'dash', x: (index - 1) * 0.28, y, angle: TURN / 4, width: 0.35, color: PORTAL };
    }),
  ];
}

/** Each has a shape and a motion of its own, so that none is known by its colour alone. */
export const LOOKS: Record<EffectKind, Look> = {
  // Dust from the two trailing corners.
  push: {
    delay: 30,
    duration: 240,
    specks: (share, { angle }) =>
      several(4, (index) => {
        const [side, small] = [index % 2 ? 1 : -1, index > 1];
        const place = towards(angle + side * (small ? 2.5 : 2.3), 0.58 + share * (small ? 0.42 : 0.2));
        return { ...place, shape: 'dot', width: (small ? 0.1 : 0.17) * (1 - share / 2), color: DUST };
      }),
  },
  // Two sparks, either side of the place of contact.
  bump: {
    delay: 20,
    duration: 190,
    specks: (share, { angle }) =>
      several(2, (index) => {
        const [edge, spark] = [
          towards(angle, 0.48),
          towards(angle + (index ? 1.9 : -1.9), 0.36 + share * 0.2),
        ];
        return {
          ...spark,
          x: edge.x + spark.x,
          y: edge.y + spark.y,
          shape: 'dash',
          width: 0.16,
          color: DUST,
        };
      }),
  },
  // Ripples, and drops that fly up and fall back.
  sink: {
    delay: 60,
    duration: 480,
    specks: (share) => [
      ...several(2, (index) => {
        const width = 0.3 + share * (index ? 0.55 : 1.1);
        return { shape: 'ring', y: 0.2, width, height: width * 0.45, color: WATER };
      }),
      ...several(4, (index) => {
        const y = 0.1 - arch(share ** 2) * (index % 3 ? 0.7 : 0.45);
        return { shape: 'dot', x: (index - 1.5) * 0.3 * share, y, width: 0.13, color: WATER };
      }),
    ],
  },
  // A puddle, and embers that waver upwards.
  melt: {
    delay: 60,
    duration: 520,
    specks: (share) => [
      { shape: 'dot', y: 0.36, width: 0.4 + 0.5 * share, height: 0.2, color: FLAME },
      ...several(5, (index) => ({
        shape: 'dot',
        x: (index - 2) * 0.16 + 0.07 * Math.sin(share * 8 + index * 2),
        y: 0.2 - share * (index % 2 ? 1.05 : 0.7),
        width: 0.17 * (1 - share * 0.7),
        height: 0.26 * (1 - share * 0.7),
        color: '#ffab5e',
      })),
    ],
  },
  // Rays.
  unlock: {
    delay: 60,
    duration: 380,
    specks: (share) =>
      several(8, (index, angle) => ({
        ...towards(angle, 0.3 + share * 0.45),
        shape: 'dash',
        width: (index % 2 ? 0.2 : 0.36) * (1 - share / 2),
        color: GOLD,
      })),
  },
  // A cross.
  defeat: {
    delay: 60,
    duration: 420,
    specks: (share) =>
      several(2, (index) => ({
        shape: 'dash',
        angle: index ? TURN / 8 : -TURN / 8,
        width: 0.4 + share * 0.7,
        height: 0.13,
        color: '#f2706b',
      })),
  },
  crumble: {
    delay: 40,
    duration: 340,
    specks: (share) =>
      several(8, (index, angle) => ({
        ...towards(angle + 0.25, 0.2 + share * (index % 2 ? 0.42 : 0.6)),
        shape: 'dot',
        width: 0.18 * (1 - share * 0.7),
        color: DUST,
      })),
  },
  // A whirl of sparkles.
  transform: {
    delay: 0,
    duration: 440,
    specks: (share) =>
      several(5, (_, angle) => ({
        ...towards(angle + share * 2.6, 0.3 + share * 0.3),
        shape: 'star',
        width: 0.36 * (1 - share / 2),
        color: '#d3adff',
      })),
  },
  depart: { delay: 0, duration: 340, specks: (share) => portal(1 - share) },
  arrive: { delay: 0, duration: 400, specks: portal },
  // A bar across the way, and a shudder.
  stuck: {
    delay: 0,
    duration: 300,
    specks: (share, { angle }) => [
      { ...towards(angle, 0.5), shape: 'dash', width: 0.12, height: 0.5 + 0.45 * share, color: '#ff8a80' },
    ],
    accent: shudder,
  },
  // A flash over exactly the cells that it clears, and a shock that runs out to their edge.
  blast: {
    delay: 50,
    duration: 520,
    specks(share, { width, height }) {
      const reach = 0.3 + 0.7 * share;
      return [
        { shape: 'dash', width, height, color: FLAME, opacity: 0.45 * (1 - share ** 2) },
        { shape: 'frame', width, height, color: FLAME },
        { shape: 'ring', width: width * reach, height: height * reach, color: GOLD },
        { shape: 'star', width: Math.min(width, height, 3) * arch(0.25 + share * 0.75), color: GOLD },
        ...several(12, (index, angle) => {
          const { x, y } = towards(angle + 0.26, reach * (index % 2 ? 0.4 : 0.56));
          const color = index % 2 ? GOLD : FLAME;
          return { shape: 'dash', x: x * width, y: y * height, angle: angle + 0.26, width: 0.24, color };
        }),
      ];
    },
  },
  // A dial whose hand runs anticlockwise.
  rewind: {
    delay: 0,
    duration: 420,
    specks: (share) => [
      { shape: 'ring', width: 0.7 - 0.15 * share, color: LILAC },
      { ...towards(-TURN / 4 - share * TURN * 0.75, 0.09), shape: 'dash', width: 0.24, color: LILAC },
    ],
  },
  // A quaver floats up, and its player swells.
  note: {
    delay: 0,
    duration: 700,
    specks(share, { angle }) {
      const { x, y } = towards(angle, 0.45 + 0.55 * share);
      return [
        { shape: 'dot', x, y, angle: -0.4, width: 0.22, height: 0.16, color: PORTAL },
        { shape: 'dash', x: x + 0.08, y: y - 0.17, width: 0.05, height: 0.34, color: PORTAL },
        { shape: 'dash', x: x + 0.15, y: y - 0.27, angle: 0.7, width: 0.21, color: PORTAL },
      ];
    },
    accent: (pose, share) => ({ ...pose, scale: pose.scale * (1 + 0.1 * arch(share / 0.35)) }),
  },
  // Scraps that are thrown up and flutter down.
  confetti: {
    delay: 60,
    duration: 700,
    specks: (share) =>
      several(7, (index) => ({
        shape: 'dash',
        x: (index - 3) * 0.2 * share,
        y: -0.2 - arch(share * 0.85) * (index % 2 ? 0.7 : 0.45),
        angle: index + share * 6,
        width: 0.13,
        color: CONFETTI[index % 3],
      })),
  },
  // Two pats, each of which presses it down.
  patting: {
    delay: 60,
    duration: 480,
    specks: (share) =>
      several(2, (index) => ({
        ...towards(index ? -0.6 : -TURN / 2 + 0.6, 0.5 + 0.15 * share),
        shape: 'dash',
        width: 0.14,
        color: DUST,
      })),
    accent: (pose, share) => ({ ...pose, lift: pose.lift - 0.07 * arch((share * 2) % 1) }),
  },
  // A skip, under a fan of rays.
  cheer: {
    delay: 60,
    duration: 420,
    specks: (share) =>
      several(3, (index) => ({
        ...towards(-TURN / 4 + (index - 1) * 0.6, 0.55 + 0.25 * share),
        shape: 'dash',
        width: 0.16,
        color: GOLD,
      })),
    accent: (pose, share) => ({ ...pose, lift: pose.lift + 0.14 * arch(share / 0.6) }),
  },
  // Steam from both ears.
  fumes: {
    delay: 60,
    duration: 520,
    specks: (share) =>
      several(4, (index) => ({
        ...towards(index % 2 ? -0.8 : -TURN / 2 + 0.8, 0.4 + share * (index > 1 ? 0.45 : 0.2)),
        shape: 'dot',
        width: 0.08 + share * (index > 1 ? 0.14 : 0.06),
        color: DUST,
      })),
    accent: shudder,
  },
  // A fountain of confetti, and a hop for joy.
  win: {
    delay: 70,
    duration: 800,
    specks: (share) =>
      several(18, (index, angle) => {
        const { x, y } = towards(angle, 0.3 + share * (0.8 + (index % 3) * 0.4));
        return {
          shape: index % 2 ? 'star' : 'dash',
          x,
          y: y - 0.8 * share + 0.8 * share ** 4,
          angle: angle + share * 5,
          width: index % 2 ? 0.4 : 0.14,
          height: index % 2 ? 0.4 : 0.1,
          color: CONFETTI[index % 3],
        };
      }),
    accent: (pose, share) => ({
      ...pose,
      lift: pose.lift + 0.3 * arch(share / 0.4) + 0.13 * arch((share - 0.4) / 0.28),
    }),
  },
  // One frame closes round the sentence, and its words hop in reading order.
  made: {
    delay: 60,
    duration: 620,
    specks(share, { width, height }) {
      const slack = 0.1 + 0.5 * (1 - share) ** 3;
      return [{ shape: 'frame', width: width + slack, height: height + slack, color: GOLD }];
    },
    accent(pose, share, place) {
      const hop = arch((share - place * 0.3) / 0.35);
      return { ...pose, scale: pose.scale * (1 + 0.1 * hop), lift: pose.lift + 0.1 * hop };
    },
  },
  // Each word shakes in a frame of its own, which falls apart.
  broken: {
    delay: 60,
    duration: 520,
    specks: (share) => [{ shape: 'broken-frame', width: 0.95 + 0.2 * share, color: '#ff8a80' }],
    accent: shudder,
  },
};

/** `share` is how much of the effect's time has passed. */
export function particlesOf(effect: Effect, share: number): Particle[] {
  return LOOKS[effect.kind].specks(easeOut(share), effect).map((speck) => ({
    angle: 0,
    height: speck.shape === 'dash' ? 0.07 : speck.width,
    opacity: Math.min(1, 2.2 * (1 - share)),
    ...speck,
    x: effect.x + effect.width / 2 + (speck.x ?? 0),
    y: effect.y + effect.height / 2 + (speck.y ?? 0),
  }));
}
