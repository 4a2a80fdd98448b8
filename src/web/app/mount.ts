import { options, render, type VNode } from 'preact';
import { unlockAudioOnTouch } from '../platform/sound/audio.ts';
import { TranslationGuard } from '../ui/translation.ts';

/** The board and the buttons cancel the press that would move the focus, and so also its move into a frame. */
function takeKeyboard(): void {
  if (!document.hasFocus()) window.focus();
}

/** Shows the game or an exported page, with what either needs wherever it is opened. */
export function mount(page: VNode): void {
  const root = document.getElementById('app')!;
  root.replaceChildren();
  const guard = new TranslationGuard(root);
  options.debounceRendering = (renderQueued) => queueMicrotask(() => guard.draw(renderQueued));
  guard.draw(() => render(page, root));
  // A finger's press counts as a gesture only once it has lifted.
  for (const type of ['pointerdown', 'pointerup']) addEventListener(type, takeKeyboard, { capture: true });
  unlockAudioOnTouch();
}
