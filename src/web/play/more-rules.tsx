import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../ui/wording.ts';

/** Says how many rules are scrolled out of sight, and turns the list a page when pressed. */
export function MoreRules({ list }: { list: RefObject<HTMLElement | null> }): VNode | null {
  const cue = useRef<HTMLButtonElement>(null);
  const [hidden, setHidden] = useState(0);
  // It is rendered again whenever the rules change.
  useEffect(() => {
    const element = list.current!;
    const count = (): void => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      const fitsWithoutCue = scrollHeight <= clientHeight + (cue.current?.offsetHeight ?? 0);
      const cutOff = [...element.querySelectorAll('li')].filter(
        ({ offsetTop, offsetHeight }) =>
          offsetTop < scrollTop - 2 || offsetTop + offsetHeight > scrollTop + clientHeight + 2,
      );
      setHidden(fitsWithoutCue ? 0 : cutOff.length);
    };
    const observer = new ResizeObserver(count);
    observer.observe(element);
    element.addEventListener('scroll', count);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', count);
    };
  });
  const turnPage = (): void => {
    const element = list.current!;
    const { scrollTop, scrollHeight, clientHeight } = element;
    element.scrollTop = scrollTop + clientHeight >= scrollHeight - 2 ? 0 : scrollTop + clientHeight * 0.7;
  };
  if (hidden === 0) return null;
  return (
    <button
      ref={cue}
      type="button"
      class="more-rules"
      onMouseDown={(event) => event.preventDefault()}
      onClick={turnPage}
    >
      {`${hidden} more ${plural(hidden, 'rule')}`}
    </button>
  );
}
