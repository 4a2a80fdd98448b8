import type { Heading, Ornament } from '../scene/types.ts';
import type { Context } from './bitmaps.ts';
import { legibleOn, withAlpha } from './color.ts';
import { fontOfSize, type Theme } from './theme.ts';

/** Draws something that goes with a figure, in a square from 0 to 1. */
export type Mark = (context: Context, theme: Theme) => void;

const FULL_TURN = 2 * Math.PI;
const ANGLES: Record<Heading, number> = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

/** A round patch about the origin that fades out towards its radius. */
function haze(context: Context, color: string, strength: number, radius: number): void {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, withAlpha(color, strength));
  gradient.addColorStop(0.55, withAlpha(color, strength * 0.7));
  gradient.addColorStop(1, withAlpha(color, 0));
  context.fillStyle = gradient;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

function fillOutlined(context: Context, fill: string, theme: Theme): void {
  context.lineJoin = 'round';
  context.lineWidth = 0.05;
  context.strokeStyle = theme.inkOutline;
  context.stroke();
  context.fillStyle = fill;
  context.fill();
}

function strokeOutlined(context: Context, color: string, theme: Theme): void {
  context.lineCap = 'round';
  context.lineWidth = 0.12;
  context.strokeStyle = theme.inkOutline;
  context.stroke();
  context.lineWidth = 0.07;
  context.strokeStyle = color;
  context.stroke();
}

export const shadow: Mark = (context, theme) => {
  context.translate(0.5, 0.88);
  context.scale(1, 0.25);
  haze(context, theme.shadow, theme.shadowStrength, 0.47);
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

function badge(text: string, x: number, y: number, radius: number): Mark {
  return (context, theme) => {
    context.translate(x, y);
    context.beginPath();
    context.arc(0, 0, radius, 0, FULL_TURN);
    fillOutlined(context, theme.ink, theme);
    // Browsers refuse type smaller than a pixel, so the text is set large and scaled down.
    context.scale(radius / 13, radius / 13);
    context.font = fontOfSize(21);
    context.textAlign = 'center';
    context.fillStyle = theme.inkOutline;
    context.fillText(text, 0, 7.3, 20);
  };
}

export function stackBadge(count: number): Mark {
  return badge(String(count), 0.84, 0.16, 0.13);
}

export function tintBadge(letter: string): Mark {
  return badge(letter, 0.18, 0.82, 0.155);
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

export function traceStar(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.moveTo(x, y - radius);
  context.quadraticCurveTo(x, y, x + radius, y);
  context.quadraticCurveTo(x, y, x, y + radius);
  context.quadraticCurveTo(x, y, x - radius, y);
  context.quadraticCurveTo(x, y, x, y - radius);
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

export const ORNAMENTS: Record<Ornament, Mark> = {
  glow(context) {
    context.translate(0.5, 0.5);
    haze(context, '#c9a0ff', 0.75, 0.5);
  },
  sparkle(context, theme) {
    sparkle(context, 0.8, 0.2, 0.17, theme);
    sparkle(context, 0.15, 0.42, 0.12, theme);
    sparkle(context, 0.84, 0.72, 0.1, theme);
  },
  tears(context, theme) {
    tear(context, 0.14, 0.52, 0.07, theme);
    tear(context, 0.86, 0.42, 0.06, theme);
  },
};
