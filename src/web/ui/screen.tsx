import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from './use-services.ts';
import './screen.css';

interface ScreenProps {
  /** For the browser's tab and history. */
  title?: string;
  class: string;
  /** Names the proof in play, as PACK/PROOF. */
  proof?: string;
  children: ComponentChildren;
}

/** Takes the focus when it opens, and comes back scrolled as it was left. */
export function Screen({ title, class: className, proof, children }: ScreenProps): VNode {
  const { scrolls } = useServices().navigation;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · MIAU` : 'MIAU';
  }, [title]);
  useLayoutEffect(() => {
    const element = main.current!;
    const address = location.hash;
    element.focus();
    element.scrollTop = scrolls.get(address) ?? 0;
    element.addEventListener('scroll', () => scrolls.set(address, element.scrollTop));
  }, []);
  return (
    <main ref={main} class={`screen ${className}`} tabIndex={-1} data-proof={proof}>
      {children}
    </main>
  );
}
