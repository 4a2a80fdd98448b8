import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { takeFiles } from './take-files.ts';

/** Takes files dropped anywhere on the page, unless something nearer has taken them. */
export function DropZone(): VNode | null {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    // The next element is entered before the last is left, so leaving the latest one is leaving the page.
    let entered: EventTarget | null = null;
    const onDrag = (event: DragEvent): void => {
      const { type, target, dataTransfer, defaultPrevented } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type !== 'dragleave') entered = type === 'drop' ? null : target;
      else if (target === entered) entered = null;
      setOver(entered !== null && !defaultPrevented);
      if (type === 'drop' && !defaultPrevented) takeFiles([...dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div class="drop-zone">
      <span class="badge">
        <Icon name="plus" />
      </span>
      <h2>Drop to add the pack</h2>
      <p>It stays in this browser.</p>
    </div>
  );
}
