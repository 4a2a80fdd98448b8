import type { Terrain, TerrainFigure } from '../scene/types.ts';
import type { Context, Mark } from './bitmaps.ts';
import { blend, contrast, legibleOn } from './color.ts';
import { FULL_TURN, traceLines } from './marks.ts';
import type { Theme } from './theme.ts';

/** Lengths are in cells, from the cell's middle. A joined side runs on to here, past what is drawn. */
const FAR = 0.8;

/** Terrain comes by the dozen, and must not outshine the words. So it takes on some of the ground's colour. */
const SCENERY_FADE = 0.2;

/** One cell of terrain, with the ways to draw its parts. */
class Piece {
  readonly context: Context;
  readonly color: string;
  readonly isOdd: boolean;
  readonly #joints: number;
  readonly #theme: Theme;

  constructor(context: Context, { joints, isOdd }: TerrainFigure, color: string, theme: Theme) {
    this.context = context;
    this.color = color;
    this.isOdd = isOdd;
    this.#joints = joints;
    this.#theme = theme;
  }

  /** Sides are counted clockwise from the right, in eighths. */
  joins(eighth: number): boolean {
    return ((this.#joints >> (eighth % 8)) & 1) === 1;
  }

  lighter(share: number): string {
    return blend(this.color, '#ffffff', share);
  }

  darker(share: number): string {
    return blend(this.color, '#1a1030', share);
  }

  /** The colour, changed if need be to stand out from the ground. */
  edge(color: string): string {
    return legibleOn(this.#theme.ground[0], color, 2.2);
  }

  get body(): string {
    return this.isOdd ? this.lighter(0.06) : this.color;
  }

  /** Fills the cell's share of the whole shape. Its lower edge is drawn `rise` higher, for a side to show beneath. */
  fill(color: string, inset: number, round: number, { rise = 0, bumps = 0 } = {}): void {
    const { context } = this;
    context.fillStyle = color;
    const reach = (quarter: number): number => 0.5 - inset - (quarter % 4 === 1 ? rise : 0);
    const eachQuarter = (draw: (quarter: number) => void): void => {
      for (let quarter = 0; quarter < 4; quarter++) {
        draw(quarter);
        context.rotate(FULL_TURN / 4);
      }
    };
    context.beginPath();
    eachQuarter((quarter) => {
      const [first, corner, second] = [0, 1, 2].map((step) => this.joins(2 * quarter + step));
      const [x, y] = [reach(quarter), reach(quarter + 1)];
      if (!first && !second) {
        context.lineTo(x, y - round);
        context.quadraticCurveTo(x, y, x - round, y);
      } else if (first && second && !corner) {
        context.lineTo(FAR, y);
        context.lineTo(0.5, y);
        context.quadraticCurveTo(x, y, x, 0.5);
        context.lineTo(x, FAR);
      } else context.lineTo(first ? FAR : x, second ? FAR : y);
    });
    context.fill();
    if (bumps === 0) return;
    eachQuarter((quarter) => {
      if (this.joins(2 * quarter)) return;
      for (const [along, beside] of [
        [-1, 6],
        [0, 0],
        [1, 2],
      ]) {
        const isCorner = along !== 0 && !this.joins(2 * quarter + beside);
        context.beginPath();
        context.arc(
          reach(quarter) - (isCorner ? 0.13 : 0.08),
          along * (isCorner ? 0.21 : 0.32),
          bumps,
          0,
          FULL_TURN,
        );
        context.fill();
      }
    });
  }

  stroke(color: string, width: number, trace: () => void): void {
    const { context } = this;
    context.beginPath();
    trace();
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = width;
    context.strokeStyle = color;
    context.stroke();
  }

  /** Small arcs, each given by its middle, that open upwards or downwards. */
  curls(color: string, radius: number, opens: 1 | -1, ...middles: (readonly [number, number])[]): void {
    const way = this.isOdd ? -1 : 1;
    this.stroke(color, 0.045, () => {
      for (const [x, y] of middles) {
        this.context.moveTo(way * x - radius, y);
        this.context.quadraticCurveTo(way * x, y + opens * radius * 1.3, way * x + radius, y);
      }
    });
  }
}

function pool(piece: Piece, shore: string): void {
  piece.fill(piece.edge(shore), 0.02, 0.34);
  piece.fill(piece.body, 0.065, 0.3);
}

const ART: Readonly<Record<Terrain, readonly [usual: string, draw: (piece: Piece, theme: Theme) => void]>> = {
  water: [
    '#2f90dc',
    (piece) => {
      pool(piece, piece.lighter(0.6));
      piece.curls(piece.lighter(0.5), 0.08, 1, [-0.17, -0.16], [-0.01, -0.16], [0.02, 0.14], [0.18, 0.14]);
    },
  ],
  lava: [
    '#ee5f23',
    (piece) => {
      pool(piece, piece.darker(0.45));
      const bubbles = [
        [-0.15, -0.14, 0.085],
        [0.17, 0.12, 0.055],
        [-0.1, 0.2, 0.015],
      ];
      for (const [x, y, radius] of bubbles)
        piece.stroke(blend(piece.color, '#ffee88', 0.8), 0.05, () =>
          piece.context.arc(piece.isOdd ? -x : x, y, radius, 0, FULL_TURN),
        );
    },
  ],
  ice: [
    '#9fdcf0',
    (piece) => {
      pool(piece, piece.lighter(0.8));
      piece.stroke(piece.lighter(0.85), 0.05, () =>
        traceLines(piece.context, [-0.22, 0.1, 0.1, -0.22], [0, 0.18, 0.2, -0.02]),
      );
    },
  ],
  wall: [
    '#a35d55',
    (piece) => {
      const { context } = piece;
      piece.fill(piece.darker(0.55), 0, 0.12);
      piece.fill(piece.edge(piece.lighter(0.25)), 0.025, 0.1, { rise: 0.13 });
      piece.fill(piece.body, 0.06, 0.07, { rise: 0.13 });
      context.clip();
      piece.stroke(piece.darker(0.3), 0.035, () =>
        traceLines(
          context,
          [-FAR, -1 / 6, FAR, -1 / 6],
          [-FAR, 1 / 6, FAR, 1 / 6],
          [0, -FAR, 0, -1 / 6],
          [0, 1 / 6, 0, FAR],
          [-0.25, -1 / 6, -0.25, 1 / 6],
          [0.25, -1 / 6, 0.25, 1 / 6],
        ),
      );
      piece.stroke(piece.darker(0.42), 0.05, () => context.rect(-0.5, -0.5, 1, 1));
    },
  ],
  hedge: [
    '#4a9c47',
    (piece) => {
      piece.fill(piece.edge(piece.darker(0.35)), 0.1, 0.25, { bumps: 0.175 });
      piece.fill(piece.body, 0.12, 0.25, { rise: 0.08, bumps: 0.155 });
      piece.curls(piece.lighter(0.3), 0.08, -1, [-0.15, -0.14], [0.16, -0.02], [-0.06, 0.17]);
    },
  ],
  cloud: [
    '#cfd9f7',
    (piece) => {
      piece.fill(piece.edge(blend(piece.color, '#5566bb', 0.35)), 0.11, 0.25, { bumps: 0.18 });
      piece.fill(piece.body, 0.13, 0.25, { rise: 0.06, bumps: 0.17 });
      piece.curls(blend(piece.color, '#5566bb', 0.25), 0.11, -1, [-0.08, 0.04], [0.13, 0.1]);
    },
  ],
  paving: [
    '#9c948a',
    (piece, { ground }) => {
      piece.fill(blend(ground[0], piece.color, 0.28), 0.04, 0.16);
      piece.stroke(blend(ground[0], piece.color, 0.6), 0.04, () =>
        piece.context.roundRect(-0.3, -0.3, 0.6, 0.6, 0.1),
      );
    },
  ],
  fence: [
    '#c08a54',
    (piece) => {
      const [right, down, left, up] = [0, 2, 4, 6].map((side) => piece.joins(side));
      const stub = up || down ? 0 : 0.34;
      const [from, to] = [left ? -FAR : -stub, right ? FAR : stub];
      const timbers = (width: number, ...lines: number[][]): void => {
        piece.stroke(piece.edge(piece.darker(0.45)), width + 0.06, () => traceLines(piece.context, ...lines));
        piece.stroke(piece.color, width, () => traceLines(piece.context, ...lines));
      };
      timbers(0.1, [from, -0.13, to, -0.13], [from, 0.15, to, 0.15], [0, up ? -FAR : 0, 0, down ? FAR : 0]);
      timbers(0.2, [0, -0.27, 0, 0.27]);
    },
  ],
  bed: [
    '#7fbf6a',
    (piece, { ground }) => {
      const isDark = contrast(ground[0], '#000000') < contrast(ground[0], '#ffffff');
      const soil = blend(ground[0], blend(piece.color, '#100800', isDark ? 0.76 : 0.25), isDark ? 0.8 : 0.5);
      piece.fill(blend(soil, piece.color, 0.25), 0.01, 0.36);
      piece.fill(soil, 0.045, 0.33);
    },
  ],
};

export function terrainMark(figure: TerrainFigure): Mark {
  const [usual, draw] = ART[figure.terrain];
  return (context, theme) => {
    context.translate(0.5, 0.5);
    const color = blend(figure.color ?? usual, theme.ground[0], figure.terrain === 'bed' ? 0 : SCENERY_FADE);
    draw(new Piece(context, figure, color, theme), theme);
  };
}
