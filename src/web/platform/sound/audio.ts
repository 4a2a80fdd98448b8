import { settings } from '../storage/settings.ts';

/** A running context keeps the audio hardware awake. */
const SLEEP_AFTER_MS = 10_000;

let context: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

export function isAudible(): boolean {
  const { volume, muted } = settings.peek();
  return !muted && volume > 0 && !document.hidden;
}

/** Gives the page's audio once it runs, which a browser may put off until a later gesture. */
export async function wakeAudio(): Promise<AudioContext> {
  const audio = (context ??= new AudioContext());
  clearTimeout(sleep);
  sleep = setTimeout(() => void audio.suspend(), SLEEP_AFTER_MS);
  await audio.resume();
  return audio;
}

/** iOS starts audio only within a tap, and stops it for a call. A swipe is no tap, so any tap must do for it. */
export function unlockAudioOnTouch(): void {
  const unlock = (): void => {
    // Without its sounds the game plays on.
    if (isAudible()) wakeAudio().catch(() => {});
  };
  addEventListener('touchend', unlock, { capture: true, passive: true });
}
