import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openInEditor } from '../features/editor/entries.tsx';
import { addPackFiles } from '../features/mods/entries.tsx';
import type { Services } from '../platform/services.ts';
import { Badge } from '../ui/card.tsx';
import { useServices } from '../ui/use-services.ts';
import './drop-zone.css';

function isInEditor({ navigation }: Services): boolean {
  const { page } = navigation.route.peek();
  return page === 'drafts' || page === 'editor';
}

/** Takes files dropped anywhere on the page: the editor opens them, and the game adds them to its packs. */
export function DropZone(): VNode | null {
  const services = useServices();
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
      if (type !== 'drop') return;
      const files = [...dataTransfer.files];
      // They can be had only while the event lasts.
      const entries = [...dataTransfer.items].flatMap((item) =>
        item.kind === 'file' ? [item.webkitGetAsEntry()] : [],
      );
      if (isInEditor(services)) openInEditor(services, files, entries);
      else addPackFiles(services, files, undefined, entries);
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
      <Badge icon="plus" />
      <h2>{isInEditor(services) ? 'Drop to open it as a draft' : 'Drop to add the pack'}</h2>
      <p>It stays in this browser.</p>
    </div>
  );
}
