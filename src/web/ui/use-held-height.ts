import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Keeps the element's greatest height so far in its `--held` property, until `phase` or the window changes.
 * As a minimum, that lets text beside the board take the room it needs without moving the board to and fro.
 */
export function useHeldHeight<Box extends HTMLElement>(phase?: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    const hold = (): void =>
      element.style.setProperty('--held', `${element.getBoundingClientRect().height}px`);
    const restart = (): void => {
      element.style.setProperty('--held', '0px');
      hold();
    };
    restart();
    const observer = new ResizeObserver(hold);
    observer.observe(element);
    addEventListener('resize', restart);
    void document.fonts.ready.then(restart);
    return () => {
      observer.disconnect();
      removeEventListener('resize', restart);
    };
  }, [phase]);
  return box;
}
