import { effect } from '@preact/signals';
import { reducedMotion, theme } from './storage/settings.ts';

/** Keeps the style sheets told of the theme and of reduced motion. */
export function followAppearance(): void {
  effect(() => {
    document.documentElement.dataset['theme'] = theme.value;
    document.documentElement.dataset['motion'] = reducedMotion.value ? 'reduced' : 'full';
  });
}
