import { type ReadonlySignal, signal } from '@preact/signals';
import { type Layout, learnLayout } from './keys.ts';

const known = signal<Layout>(new Map());

/** Chromium tells the layout. Other browsers give it away one key press at a time. */
export const layout: ReadonlySignal<Layout> = known;

function askBrowser(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
  keyboard?.getLayoutMap?.().then(
    (map) => (known.value = new Map(map)),
    // It refuses inside a frame.
    () => {},
  );
}

askBrowser();
addEventListener('focus', askBrowser);
addEventListener(
  'keydown',
  (event) => {
    // Autofill sends key events that name no key.
    if (event.code && !hasModifier(event) && !event.shiftKey) known.value = learnLayout(known.value, event);
  },
  { capture: true },
);

/** Such a press is the browser's or the system's. */
export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}
