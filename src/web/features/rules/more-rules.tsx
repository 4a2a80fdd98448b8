import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../../text/index.ts';
import './more-rules.css';

interface MoreRulesProps {
  list: RefObject<HTMLElement | null>;
  /** What the list shows. They are counted again when it changes. */
  rules: readonly unknown[];
}

/** Says how many rules are scrolled out of sight, and turns the list a page when pressed. */
export function MoreRules({ list, rules }: MoreRulesProps): VNode | null {
  const cue = useRef<HTMLButtonElement>(null);
  const [hidden, setHidden] = useState(0);
  useEffect(() => {
    const element = list.current!;
    const recount = (): void => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      // In the editor the cue may stand beside the list, where it takes none of the height.
      const isBeneath = cue.current && cue.current.offsetTop >= element.offsetTop + clientHeight - 2;
      const fitsWithoutCue = scrollHeight <= clientHeight + (isBeneath ? cue.current!.offsetHeight : 0);
      const cutOff = [...element.querySelectorAll('li')].filter(
        ({ offsetTop, offsetHeight }) =>
          offsetTop < scrollTop - 2 || offsetTop + offsetHeight > scrollTop + clientHeight + 2,
      );
      setHidden(fitsWithoutCue ? 0 : cutOff.length);
    };
    const observer = new ResizeObserver(recount);
    observer.observe(element);
    element.addEventListener('scroll', recount);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', recount);
    };
  }, [rules]);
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
      {count(hidden, 'more rule')}
    </button>
  );
}
