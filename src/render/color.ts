// Colours here are `#rrggbb`.
import { channels } from '../scene/figure.ts';

function hex(channel: number): string {
  return Math.round(channel).toString(16).padStart(2, '0');
}

export function blend(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((channel, index) => channel + (target[index] - channel) * share);
  return `#${mixed.map(hex).join('')}`;
}

export function withAlpha(color: string, alpha: number): string {
  return color + hex(alpha * 255);
}

function luminance(color: string): number {
  const [red, green, blue] = channels(color)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of WCAG, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The colour, lightened or darkened just enough to have this contrast with the background. */
export function legibleOn(background: string, color: string, ratio: number): string {
  const extreme = contrast(background, '#000000') > contrast(background, '#ffffff') ? '#000000' : '#ffffff';
  for (let share = 0; share < 1; share += 0.04) {
    const candidate = blend(color, extreme, share);
    if (contrast(candidate, background) >= ratio) return candidate;
  }
  return extreme;
}
