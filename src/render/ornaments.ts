import { wordColor } from '../scene/figure.ts';
import type { Heading } from '../scene/types.ts';
import type { Context, OrnamentArt, Ornaments } from './bitmaps.ts';
import { legibleOn, withAlpha } from './color.ts';
import {
  ANGLES,
  badge,
  fillOutlined,
  FULL_TURN,
  haze,
  strokeOutlined,
  traceLines,
  traceStar,
} from './marks.ts';
import type { Theme } from './theme.ts';

const DEEP = '#211a25';
const SIGHT_SIZE = 2.4;

/** A word's colour, so that a sign leads the eye to its rule. */
function colorOf(word: string): string {
  return wordColor(word, { palette: {} });
}

function onGround(color: string, theme: Theme): string {
  return legibleOn(theme.ground[0], color, 3);
}

function sparkle(context: Context, x: number, y: number, radius: number, theme: Theme): void {
  traceStar(context, x, y, radius);
  fillOutlined(context, legibleOn(theme.ground[0], '#ffe27a', 2), theme);
}

function tear(context: Context, x: number, y: number, radius: number, theme: Theme): void {
  context.beginPath();
  context.moveTo(x, y - 2 * radius);
  context.arc(x, y, radius, -Math.PI / 6, Math.PI + Math.PI / 6);
  context.closePath();
  fillOutlined(context, '#6db9f7', theme);
}

function bar(heading: Heading): OrnamentArt {
  return {
    place: 'edge',
    mark(context, theme) {
      context.translate(0.5, 0.5);
      context.rotate(ANGLES[heading]);
      traceLines(context, [0.445, -0.19, 0.445, 0.19]);
      strokeOutlined(context, onGround('#c9d3dc', theme), theme, 0.06);
    },
  };
}

/** The viewer's beam, which lights the cell that its next step enters. */
function sight(heading: Heading): OrnamentArt {
  return {
    place: 'ground',
    size: SIGHT_SIZE,
    mark(context, theme) {
      context.translate(0.5, 0.5);
      context.rotate(ANGLES[heading]);
      context.scale(1 / SIGHT_SIZE, 1 / SIGHT_SIZE);
      const color = onGround(colorOf('3D'), theme);
      const beam = context.createLinearGradient(0.48, 0, SIGHT_SIZE / 2, 0);
      beam.addColorStop(0, withAlpha(color, 0.8));
      beam.addColorStop(1, withAlpha(color, 0));
      context.fillStyle = beam;
      traceLines(context, [0.48, -0.18, SIGHT_SIZE / 2, -0.5, SIGHT_SIZE / 2, 0.5, 0.48, 0.18]);
      context.fill();
    },
  };
}

/** A disc in a word's colour. `trace` gives its emblem, within 1 of the origin. */
function emblem(word: string, trace: (context: Context) => void): OrnamentArt {
  return {
    place: 'badge',
    mark(context, theme) {
      context.arc(0.82, 0.82, 0.155, 0, FULL_TURN);
      fillOutlined(context, colorOf(word), { ...theme, inkOutline: DEEP });
      context.translate(0.82, 0.82);
      context.scale(0.125, 0.125);
      context.beginPath();
      context.fillStyle = context.strokeStyle = DEEP;
      trace(context);
    },
  };
}

/** One bolt for POWER, and two or three side by side for the others. */
function bolts(word: string, count: number): OrnamentArt {
  return emblem(word, (context) => {
    const width = [1, 0.72, 0.52][count - 1];
    context.scale(width, count > 1 ? 0.85 : 1);
    context.translate(-0.6 * (count - 1), 0);
    for (let bolt = 0; bolt < count; bolt++) {
      traceLines(context, [0.3, -1, -0.65, 0.2, -0.05, 0.2, -0.3, 1, 0.65, -0.2, 0.05, -0.2]);
      context.translate(1.2, 0);
    }
    context.fill();
  });
}

/** Few boards have any, so the page loads them on demand. */
export const ORNAMENTS: Ornaments = {
  glow: {
    place: 'halo',
    size: 1.5,
    mark(context) {
      context.translate(0.5, 0.5);
      haze(context, '#c9a0ff', 0.75, 0.5);
    },
  },
  sparkle: {
    place: 'overlay',
    mark(context, theme) {
      sparkle(context, 0.8, 0.2, 0.17, theme);
      sparkle(context, 0.15, 0.42, 0.12, theme);
      sparkle(context, 0.84, 0.72, 0.1, theme);
    },
  },
  tears: {
    place: 'overlay',
    mark(context, theme) {
      tear(context, 0.14, 0.52, 0.07, theme);
      tear(context, 0.86, 0.42, 0.06, theme);
    },
  },
  confetti: {
    place: 'overlay',
    mark(context, theme) {
      const colors = ['#ffd45e', '#ff8fb8', '#6ff0e0'];
      [
        [0.08, 0.42, 0.13, 0.36],
        [0.15, 0.12, 0.21, 0.17],
        [0.42, 0.1, 0.48, 0.06],
        [0.7, 0.08, 0.72, 0.15],
        [0.86, 0.28, 0.92, 0.23],
        [0.88, 0.54, 0.93, 0.6],
      ].forEach((scrap, index) => {
        context.beginPath();
        traceLines(context, scrap);
        strokeOutlined(context, legibleOn(theme.ground[0], colors[index % 3], 2), theme, 0.06);
      });
    },
  },
  // A hand from the right: three fingers, a thumb, a palm and a cuff.
  patting: {
    place: 'overlay',
    size: 1.3,
    mark(context, theme) {
      const edged = { ...theme, inkOutline: '#6b4226' };
      traceLines(
        context,
        [0.6, 0.085, 0.45, 0.07, 0.34, 0.11],
        [0.6, 0.13, 0.45, 0.135, 0.33, 0.19],
        [0.6, 0.17, 0.47, 0.2, 0.39, 0.255],
        [0.66, 0.17, 0.6, 0.28],
      );
      context.moveTo(0.67, 0.14);
      context.arc(0.61, 0.14, 0.06, 0, FULL_TURN);
      strokeOutlined(context, '#ffd9a0', edged, 0.045);
      context.fillStyle = '#ffd9a0';
      context.beginPath();
      context.arc(0.59, 0.14, 0.075, 0, FULL_TURN);
      context.fill();
      context.beginPath();
      traceLines(context, [0.72, 0.07, 0.74, 0.19]);
      strokeOutlined(context, '#ffffff', edged, 0.05);
    },
  },
  // A smiling face.
  cheer: {
    place: 'overlay',
    mark(context, theme) {
      context.translate(0.8, 0.2);
      context.arc(0, 0, 0.17, 0, FULL_TURN);
      fillOutlined(context, '#ffd84d', { ...theme, inkOutline: DEEP });
      context.beginPath();
      context.arc(0, 0.01, 0.09, 0.35, Math.PI - 0.35);
      traceLines(context, [-0.055, -0.065, -0.055, -0.03], [0.055, -0.065, 0.055, -0.03]);
      context.lineCap = 'round';
      context.lineWidth = 0.035;
      context.stroke();
    },
  },
  // The throbbing vein of comics.
  fumes: {
    place: 'overlay',
    mark(context, theme) {
      context.translate(0.79, 0.21);
      context.rotate(0.25);
      for (let corner = 0; corner < 4; corner++) {
        context.moveTo(0.055, 0.15);
        context.quadraticCurveTo(0.055, 0.055, 0.15, 0.055);
        context.rotate(FULL_TURN / 4);
      }
      strokeOutlined(context, theme.strike, theme, 0.055);
    },
  },
  // It stops short of the middle, where a tile has its word.
  cracks: {
    place: 'overlay',
    mark(context, theme) {
      traceLines(context, [0.66, 0.07, 0.55, 0.19, 0.64, 0.27, 0.55, 0.39], [0.64, 0.27, 0.77, 0.3]);
      traceLines(context, [0.36, 0.92, 0.47, 0.8, 0.38, 0.72, 0.46, 0.61]);
      strokeOutlined(context, DEEP, { ...theme, inkOutline: '#fff4e2' }, 0.045);
    },
  },
  'bar-right': bar('right'),
  'bar-down': bar('down'),
  'bar-left': bar('left'),
  'bar-up': bar('up'),
  'sight-right': sight('right'),
  'sight-down': sight('down'),
  'sight-left': sight('left'),
  'sight-up': sight('up'),
  // The frame of YOU in dashes: it is yours, and waits its turn.
  onlooker: {
    place: 'ground',
    mark(context, theme) {
      context.roundRect(0.02, 0.02, 0.96, 0.96, 0.24);
      context.setLineDash([0.12, 0.094]);
      context.lineWidth = 0.036;
      context.strokeStyle = theme.you;
      context.stroke();
    },
  },
  // YOU2 has a ring where YOU has a square, and a number.
  ring: {
    place: 'ground',
    size: 1.14,
    mark(context, theme) {
      const color = onGround(colorOf('YOU2'), theme);
      context.arc(0.5, 0.5, 0.45, 0, FULL_TURN);
      context.fillStyle = withAlpha(color, 0.16);
      context.fill();
      context.lineWidth = 0.036;
      context.strokeStyle = color;
      context.stroke();
    },
  },
  two: {
    place: 'edge',
    mark: (context, theme) =>
      badge(
        '2',
        0.16,
        0.16,
        0.135,
      )(context, { ...theme, ink: legibleOn(theme.inkOutline, colorOf('YOU2'), 4.5) }),
  },
  rewind: emblem('BACK', (context) => {
    traceLines(context, [-0.05, -0.62, -0.95, 0, -0.05, 0.62], [0.75, -0.62, -0.15, 0, 0.75, 0.62]);
    context.fill();
  }),
  // Two links of a chain.
  link: emblem('HOLD', (context) => {
    context.rotate(-FULL_TURN / 8);
    context.roundRect(-0.95, -0.33, 1.1, 0.66, 0.33);
    context.roundRect(-0.15, -0.33, 1.1, 0.66, 0.33);
    context.lineWidth = 0.24;
    context.stroke();
  }),
  bolt: bolts('POWER', 1),
  bolt2: bolts('POWER2', 2),
  bolt3: bolts('POWER3', 3),
};
