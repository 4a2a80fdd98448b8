import type { VNode } from 'preact';
import type { Preview } from '../../../../editor/painting/preview.ts';
import type { Vocabulary } from '../../../../pack/types.ts';
import { RuleList } from '../../rules/rule-list.tsx';
import './live-rules.css';

/** The rules that the board makes, even in the middle of a stroke. */
export function LiveRules({ preview, vocabulary }: { preview: Preview; vocabulary: Vocabulary }): VNode {
  return <RuleList rules={preview.rules.value} vocabulary={vocabulary} />;
}
