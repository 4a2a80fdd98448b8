import type { VNode } from 'preact';

/** An author's prose, with its line breaks. Those that only frame a template literal are dropped. */
export function PackText({ text = '' }: { text?: string }): VNode {
  return <span class="pack-text">{text.trim()}</span>;
}
