import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openInEditor } from '../features/editor/entries.tsx';
import { route } from '../platform/navigation.ts';
import { Icon } from '../ui/icon.tsx';
import { takeFiles } from '../features/mods/take-files.ts';

function isInEditor(): boolean {
  const { screen } = route.peek();
  return screen === 'drafts' || screen === 'editor';
}

/** Takes files dropped anywhere on the page: the editor opens them, and the game adds them to its packs. */
export function DropZone(): VNode | null {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    // The next element is entered before the last is left, so leaving the latest one is leaving the page.
    let entered: EventTarget | null = null;
    const onDrag = (event: DragEvent): void => {
      const { type, target, dataTransfer } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type !== 'dragleave') entered = type === 'drop' ? null : target;
      else if (target === entered) entered = null;
      setOver(entered !== null);
      if (type === 'drop') (isInEditor() ? openInEditor : takeFiles)([...dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      // Captured, or the source pane would paste a file's text into the draft.
      addEventListener(type, onDrag, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div class="drop-zone">
      <span class="badge">
        <Icon name="plus" />
      </span>
      <h2>{isInEditor() ? 'Drop to open it as a draft' : 'Drop to add the pack'}</h2>
      <p>It stays in this browser.</p>
    </div>
  );
}
