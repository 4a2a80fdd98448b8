import type { Heading, TileFigure } from '../scene/types.ts';

/** Lines to stroke, each given as x and y in turn, within 1 of the origin. An arrow is given pointing right. */
interface Sign {
  readonly lines: readonly (readonly number[])[];
  readonly heading: Heading;
}

/** What a tile shows in place of its plain name: lines of text, and under them a sign that the font lacks. */
export interface Label {
  readonly lines: readonly string[];
  readonly sign?: Sign;
}

const ARROW = [
  [-0.9, 0, 0.85, 0],
  [0.15, -0.72, 0.9, 0, 0.15, 0.72],
];

/** Each family has an arrow of its own, for tiles too small to read. */
const ARROWS: Partial<Record<string, Sign['lines']>> = {
  NUDGE: ARROW,
  BESIDE: ARROW,
  FALL: [
    [-0.85, -0.75, -0.1, 0, -0.85, 0.75],
    [0.15, -0.75, 0.9, 0, 0.15, 0.75],
  ],
  LOCKED: [
    [-0.95, 0, 0.2, 0],
    [-0.35, -0.62, 0.25, 0, -0.35, 0.62],
    [0.95, -0.9, 0.95, 0.9],
  ],
};

const ACCIDENTALS: Partial<Record<string, Sign['lines']>> = {
  SHARP: [
    [-0.24, -0.88, -0.24, 1],
    [0.24, -1, 0.24, 0.88],
    [-0.6, -0.22, 0.6, -0.5],
    [-0.6, 0.5, 0.6, 0.22],
  ],
  FLAT: [
    [
      -0.35, -1, -0.35, 0.95, 0.1, 0.64, 0.37, 0.34, 0.45, 0.1, 0.37, -0.08, 0.16, -0.15, -0.08, -0.08, -0.35,
      0.12,
    ],
  ],
};

/** Where the second line is what tells a word from its kin. */
const BREAK = /^(POWER|GROUP|YOU)(ED[23]?|[23])$/;

/** A `tiny` tile has no room for the whole of LOCKED. */
export function labelOf(
  { text, shape }: Pick<TileFigure, 'text' | 'shape'>,
  tiny: boolean,
): Label | undefined {
  if (shape === 'letter') {
    const lines = ACCIDENTALS[text];
    return lines && { lines: [], sign: { lines, heading: 'right' } };
  }
  const [, stem, way] = /^(.+)(RIGHT|DOWN|LEFT|UP)$/.exec(text) ?? [];
  const lines = ARROWS[stem];
  if (lines && shape !== 'noun')
    return {
      lines: [tiny && stem === 'LOCKED' ? 'LOCK' : stem],
      sign: { lines, heading: way.toLowerCase() as Heading },
    };
  const parts = BREAK.exec(text);
  return parts ? { lines: parts.slice(1) } : undefined;
}
