import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { ThemeName } from '../../render/theme.ts';
import type { Settings } from '../../save/settings.ts';

/** The settings with the system's choices filled in. */
export interface Appearance {
  readonly theme: ReadonlySignal<ThemeName>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  readonly showPad: ReadonlySignal<boolean>;
}

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

/** It also keeps the style sheets told. */
export function followAppearance(settings: ReadonlySignal<Settings>): Appearance {
  const systemIsLight = mediaSignal('(prefers-color-scheme: light)');
  const systemReducesMotion = mediaSignal('(prefers-reduced-motion: reduce)');
  const theme = computed((): ThemeName => {
    const chosen = settings.value.theme;
    if (chosen !== 'system') return chosen;
    return systemIsLight.value ? 'light' : 'dark';
  });
  const reducedMotion = computed((): boolean => {
    const chosen = settings.value.motion;
    return chosen === 'system' ? systemReducesMotion.value : chosen === 'reduced';
  });
  const isTouchScreen = mediaSignal('(pointer: coarse)');
  const showPad = computed(
    () => settings.value.showPad && (settings.value.padWithMouse || isTouchScreen.value),
  );
  effect(() => {
    document.documentElement.dataset['theme'] = theme.value;
    document.documentElement.dataset['motion'] = reducedMotion.value ? 'reduced' : 'full';
  });
  return { theme, reducedMotion, showPad };
}
