import type { LookRecord } from './record.ts';

function colour(name: string, color: string): LookRecord {
  return { color, look: 'tint', meaning: `Paints it ${name}.` };
}

export const LOOKS = {
  HIDE: { color: '#a99cc4', look: 'hidden', meaning: 'Is not drawn, and behaves as usual.' },
  BEST: { color: '#ffe28a', look: 'sparkle', meaning: 'Sparkles.' },
  SAD: { color: '#8fb2e0', look: 'tears', meaning: 'Sheds a tear.' },
  WONDER: { color: '#d9b8ff', look: 'glow', meaning: 'Glows.' },
  RED: colour('red', '#f4645c'),
  ORANGE: colour('orange', '#ff9f45'),
  YELLOW: colour('yellow', '#ffe14d'),
  LIME: colour('lime', '#b6e848'),
  GREEN: colour('green', '#55c46a'),
  CYAN: colour('cyan', '#55dce6'),
  BLUE: colour('blue', '#629cff'),
  PURPLE: colour('purple', '#b585f5'),
  PINK: colour('pink', '#ff8fcb'),
  WHITE: colour('white', '#ffffff'),
} satisfies Record<string, LookRecord>;
