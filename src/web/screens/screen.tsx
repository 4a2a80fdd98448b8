import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ScreenProps {
  /** For the browser's tab and history. */
  title?: string;
  class: string;
  /** Names the proof in play, as PACK/PROOF. */
  proof?: string;
  children: ComponentChildren;
}

/** Takes the focus when it opens, as a new page would. */
export function Screen({ title, class: className, proof, children }: ScreenProps): VNode {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · MIAU` : 'MIAU';
  }, [title]);
  useLayoutEffect(() => main.current?.focus(), []);
  return (
    <main ref={main} class={`screen ${className}`} tabIndex={-1} data-proof={proof}>
      {children}
    </main>
  );
}
