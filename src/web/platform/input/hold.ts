import { type Action, type Perform, repeats } from '../../../play/actions.ts';
import { markFront } from './front.ts';

/** In milliseconds. The delay outlasts a slow tap. */
const REPEAT_DELAY = 300;
const REPEAT_INTERVAL = 120;

/** One thing repeats at a time, whatever the device: the one pressed last. */
let held: { readonly source: unknown; readonly repeat: () => void } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function repeatAfter(source: unknown, wait: number): void {
  if (!held || held.source !== source) return;
  clearTimeout(timer);
  timer = setTimeout(held.repeat, wait);
}

export function releaseAll(): void {
  clearTimeout(timer);
  held = undefined;
}

export function release(source: unknown): void {
  if (held?.source === source) releaseAll();
}

/** Starts the delay before a repeat afresh. */
export function postpone(source: unknown): void {
  repeatAfter(source, REPEAT_DELAY);
}

/** Acts now, and repeats until `source` is released, something else is pressed or the screen changes. */
export function press(source: unknown, action: Action, perform: Perform): void {
  releaseAll();
  const isSameFront = markFront();
  const repeat = (): void => {
    if (!isSameFront()) return releaseAll();
    perform(action);
    // The wait starts after the work, so a slow turn never leaves a queue of moves.
    repeatAfter(source, REPEAT_INTERVAL);
  };
  if (repeats(action)) held = { source, repeat };
  perform(action);
  postpone(source);
}

// A release that happens elsewhere is never reported.
addEventListener('blur', releaseAll);
document.addEventListener('visibilitychange', releaseAll);
