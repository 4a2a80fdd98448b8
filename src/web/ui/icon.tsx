import type { VNode } from 'preact';
import './icon.css';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  wait: 'M6 12h.5M11.75 12h.5M17.5 12h.5',
  undo: 'M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5.5 5.5 0 000 11h4',
  reset: 'M4 4v5h5M4.5 9a8 8 0 11-.2 5.2',
  next: 'M5 12h14M13 6l6 6-6 6',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  upload: 'M12 15V4M7.5 8.5L12 4l4.5 4.5M5 15v4h14v-4',
  download: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 15v4h14v-4',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
  page: 'M5 4h14v16H5zM5 9h14',
  bin: 'M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  list: 'M5 7h14M5 12h14M5 17h9',
  star: 'M12 3.5l2.6 5.6 6 .7-4.5 4.1 1.3 6L12 16.9l-5.4 3 1.3-6L3.4 9.8l6-.7z',
  question: 'M8.5 9a3.5 3.5 0 115.5 2.9c-1.2.8-2 1.3-2 2.6M12 19h.01',
  paw: 'M12 12c-3 0-6 5-4.5 7s3 .5 4.5.5 3 1.5 4.5-.5S15 12 12 12M4 10v1.5M9 5v2M15 5v2M20 10v1.5',
  play: 'M8.5 5.5v13l10-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  stepBack: 'M7 6v12M17 6l-6 6 6 6',
  stepForward: 'M17 6v12M7 6l6 6-6 6',
  bulb: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0112 0c0 4-3.5 5-3.5 8zM10.5 21h3',
  book: 'M12 7c-2-1.6-5-2-8.5-1.5v12.5c3.5-.5 6.5-.1 8.5 1.5 2-1.6 5-2 8.5-1.5V5.5C17 5 14 5.4 12 7v12.5',
  settings: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6',
} as const;

export type IconName = keyof typeof PATHS;

export const MOVE_ICONS = { U: 'up', D: 'down', L: 'left', R: 'right', W: 'wait' } as const;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
