import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { formatSettings, parseSettings, type Settings } from '../../save/settings.ts';
import { reportFailure } from './storage-notices.ts';

// Settings are in localStorage because the first frame needs the theme, and IndexedDB answers later.
const KEY = 'miau:settings';

function storedText(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

const systemIsLight = mediaSignal('(prefers-color-scheme: light)');
const systemReducesMotion = mediaSignal('(prefers-reduced-motion: reduce)');
const current = signal(parseSettings(storedText()));

addEventListener('storage', (event) => {
  if (event.key === KEY) current.value = parseSettings(event.newValue);
});

export const settings: ReadonlySignal<Settings> = current;

export const theme = computed((): 'dark' | 'light' => {
  const chosen = current.value.theme;
  if (chosen !== 'system') return chosen;
  return systemIsLight.value ? 'light' : 'dark';
});

export const reducedMotion = computed((): boolean => {
  const chosen = current.value.motion;
  return chosen === 'system' ? systemReducesMotion.value : chosen === 'reduced';
});

export function changeSettings(change: Partial<Settings>): void {
  current.value = { ...current.value, ...change };
  try {
    localStorage.setItem(KEY, formatSettings(current.value));
  } catch (error) {
    reportFailure(error);
  }
}
