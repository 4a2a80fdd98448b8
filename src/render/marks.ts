import type { Heading } from '../scene/types.ts';
import type { Context, Mark } from './bitmaps.ts';
import { legibleOn, withAlpha } from './color.ts';
import { fontOfSize, type Theme } from './theme.ts';

export const FULL_TURN = 2 * Math.PI;
export const ANGLES: Record<Heading, number> = {
  right: 0,
  down: Math.PI / 2,
  left: Math.PI,
  up: -Math.PI / 2,
};

/** A round patch about the origin that fades out towards its radius. */
export function haze(context: Context, color: string, strength: number, radius: number): void {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, withAlpha(color, strength));
  gradient.addColorStop(0.55, withAlpha(color, strength * 0.7));
  gradient.addColorStop(1, withAlpha(color, 0));
  context.fillStyle = gradient;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

export function fillOutlined(context: Context, fill: string, theme: Theme): void {
  context.lineJoin = 'round';
  context.lineWidth = 0.05;
  context.strokeStyle = theme.inkOutline;
  context.stroke();
  context.fillStyle = fill;
  context.fill();
}

export function strokeOutlined(context: Context, color: string, theme: Theme, width = 0.07): void {
  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = width + 0.05;
  context.strokeStyle = theme.inkOutline;
  context.stroke();
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}

export const shadow: Mark = (context, theme) => {
  context.translate(0.5, 0.88);
  context.scale(1, 0.25);
  haze(context, theme.shadow, theme.shadowStrength, 0.47);
};

export const peephole: Mark = (context, theme) => {
  context.arc(0.5, 0.5, 0.2, 0, FULL_TURN);
  context.fillStyle = theme.ground[0];
  context.fill();
};

export const youMark: Mark = (context, theme) => {
  context.beginPath();
  context.roundRect(0.02, 0.02, 0.96, 0.96, 0.24);
  context.fillStyle = withAlpha(theme.you, 0.13);
  context.fill();
  context.lineWidth = 0.036;
  context.strokeStyle = withAlpha(theme.you, 0.85);
  context.stroke();
};

/** Brackets at the four corners, as in a viewfinder, so that it differs from the YOU mark in shape too. */
export const pointer: Mark = (context, theme) => {
  context.translate(0.5, 0.5);
  context.beginPath();
  for (let corner = 0; corner < 4; corner++) {
    context.moveTo(0.2, 0.44);
    context.arcTo(0.44, 0.44, 0.44, 0.2, 0.13);
    context.lineTo(0.44, 0.2);
    context.rotate(FULL_TURN / 4);
  }
  strokeOutlined(context, theme.pointer, theme);
};

/** A closed square, unlike the hint's brackets and heavier than the YOU mark. */
export const cursor: Mark = (context, theme) => {
  context.roundRect(0.06, 0.06, 0.88, 0.88, 0.08);
  strokeOutlined(context, theme.ink, theme);
};

export function headingMarker(heading: Heading): Mark {
  return (context, theme) => {
    context.translate(0.5, 0.5);
    context.rotate(ANGLES[heading]);
    context.beginPath();
    context.moveTo(0.47, 0);
    context.lineTo(0.34, 0.12);
    context.lineTo(0.34, -0.12);
    context.closePath();
    fillOutlined(context, theme.ink, theme);
  };
}

export function badge(text: string, x: number, y: number, radius: number, stretch = 1): Mark {
  return (context, theme) => {
    context.translate(x, y);
    context.beginPath();
    context.roundRect(-radius * stretch, -radius, 2 * radius * stretch, 2 * radius, radius);
    fillOutlined(context, theme.ink, theme);
    // Browsers refuse type smaller than a pixel, so the text is set large and scaled down.
    context.scale(radius / 13, radius / 13);
    context.font = fontOfSize(21);
    context.textAlign = 'center';
    context.fillStyle = theme.inkOutline;
    context.fillText(text, 0, 7.3, 20 * stretch);
  };
}

export function stackBadge(count: number): Mark {
  return badge(String(count), 0.84, 0.16, 0.13);
}

export function tintBadge(letters: string): Mark {
  return letters.length > 1 ? badge(letters, 0.24, 0.82, 0.155, 1.35) : badge(letters, 0.18, 0.82, 0.155);
}

/** A dashed square for a vacant cell, its dashes taking the colours of its properties in turn. */
export function vacancyMark(colors: readonly string[]): Mark {
  return (context, theme) => {
    context.beginPath();
    context.roundRect(0.24, 0.24, 0.52, 0.52, 0.13);
    context.lineWidth = 0.04;
    context.lineCap = 'round';
    context.globalAlpha = 0.6;
    const perimeter = 4 * 0.26 + FULL_TURN * 0.13;
    strokeInTurns(context, colors, perimeter / 8, 0.55, theme);
  };
}

/** Strokes the path in dashes, one in each `period`, that take the colours in turn. */
export function strokeInTurns(
  context: Context,
  colors: readonly string[],
  period: number,
  dashShare: number,
  theme: Theme,
): void {
  colors.forEach((color, index) => {
    context.setLineDash([period * dashShare, period * (colors.length - dashShare)]);
    context.lineDashOffset = -index * period;
    context.strokeStyle = legibleOn(theme.ground[0], color, 3);
    context.stroke();
  });
  context.setLineDash([]);
}

/** Adds lines to the path, each given as x and y in turn. */
export function traceLines(context: Context, ...lines: readonly (readonly number[])[]): void {
  for (const line of lines) {
    context.moveTo(line[0], line[1]);
    for (let at = 2; at < line.length; at += 2) context.lineTo(line[at], line[at + 1]);
  }
}

export function traceStar(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.moveTo(x, y - radius);
  context.quadraticCurveTo(x, y, x + radius, y);
  context.quadraticCurveTo(x, y, x, y + radius);
  context.quadraticCurveTo(x, y, x - radius, y);
  context.quadraticCurveTo(x, y, x, y - radius);
}
