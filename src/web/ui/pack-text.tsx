import type { VNode } from 'preact';

/** An author's prose, with its line breaks. Those that only frame a template literal are dropped. */
export function PackText({ text = '', lang }: { text?: string; lang?: string }): VNode {
  return (
    <span class="pack-text" lang={lang} dir={lang ? 'auto' : undefined}>
      {text.trim()}
    </span>
  );
}
