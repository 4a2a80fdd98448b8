import type { LookRecord } from './record.ts';

function colour(name: string, color: string): LookRecord {
  return { color, look: 'tint', meaning: `Paints it ${name}.` };
}

export const LOOKS = {
  HIDE: { color: '#a99cc4', look: 'hidden', meaning: 'Is not drawn, and behaves as usual.' },
  BEST: { color: '#ffe28a', look: 'sparkle', meaning: 'Sparkles.' },
  SAD: { color: '#8fb2e0', look: 'tears', meaning: 'Sheds a tear.' },
  WONDER: { color: '#d9b8ff', look: 'glow', meaning: 'Glows.' },
  PARTY: { color: '#ffa8e0', look: 'confetti', meaning: 'Throws confetti.' },
  PET: { color: '#ffd0a8', look: 'patting', meaning: 'Is patted.' },
  HAPPY: { color: '#c8f088', look: 'cheer', meaning: 'Beams with joy.' },
  ANGRY: { color: '#f08070', look: 'fumes', meaning: 'Fumes.' },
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
  ROSY: colour('rosy', '#f8b4c0'),
  GREY: colour('grey', '#8e8e92'),
  SILVER: colour('silver', '#ccd4dc'),
  BLACK: colour('black', '#0f0d12'),
  BROWN: colour('brown', '#b98558'),
} satisfies Record<string, LookRecord>;
