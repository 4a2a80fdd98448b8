import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Rule } from '../../../engine/index.ts';
import type { Vocabulary } from '../../../pack/types.ts';
import { useHeldHeight } from '../../ui/use-held-height.ts';
import { MoreRules } from './more-rules.tsx';
import { Sentence } from './sentence.tsx';
import './rule-list.css';

interface RuleListProps {
  rules: readonly Rule[];
  vocabulary: Vocabulary;
  /** Tags a sentence that has just been made, and keeps one just broken in sight. */
  showsChanges?: boolean;
  /** A word was clicked or tapped. */
  onWord?: (name: string) => void;
}

const CHANGE_SHOWN_MS = 4000;
/** Where the list lies under the board, it starts with room for this many more, so many to a row. */
const SPARE_RULES = 2;
const RULES_IN_A_ROW = 3;

/** Items are keyed by their text, so only a rule that has just been made plays the entrance. */
export function RuleList({ rules, vocabulary, showsChanges, onWord }: RuleListProps): VNode {
  const summary = [...new Set(rules.map(({ text, cancelled }) => text + cancelled))].sort().join();
  const now = useMemo(() => new Map(rules.map((rule) => [rule.text, rule])), [summary]);
  const latest = useRef(now);
  const before = useMemo(() => latest.current, [now]);
  latest.current = now;
  const [settled, settle] = useState(now);
  useEffect(() => {
    const timer = setTimeout(() => settle(now), CHANGE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [now]);
  const earlier = showsChanges && settled !== now ? before : now;
  const box = useHeldHeight();
  const list = useRef<HTMLUListElement>(null);
  const [rows] = useState(Math.ceil((now.size + SPARE_RULES) / RULES_IN_A_ROW));
  const press = (event: MouseEvent): void => {
    const name = (event.target as Element).closest('[data-word]')?.getAttribute('data-word');
    if (!name || !onWord) return;
    // As with a button, a press does not take the focus, whose ring the next key would light.
    if (event.type === 'mousedown') event.preventDefault();
    else onWord(name);
  };

  // Most moves change no rule, and Preact skips a tree that it has seen.
  const content = useMemo(() => {
    // A browser replays the entrance of an item that moves, so the order does not follow the board.
    const listed = [...new Map([...earlier, ...now]).values()].sort((a, b) => (a.text < b.text ? -1 : 1));
    return (
      <>
        <h2 class="eyebrow">Rules</h2>
        <ul ref={list} aria-label="Rules" tabIndex={0}>
          {listed.map(({ text, cancelled }) => {
            const change = now.has(text) ? (earlier.has(text) ? undefined : 'new') : 'broken';
            return (
              <li
                key={text}
                class={cancelled ? 'rule cancelled' : 'rule'}
                data-change={change}
                aria-hidden={change === 'broken' || undefined}
              >
                <Sentence text={text} vocabulary={vocabulary} />
                {cancelled && <span class="unseen"> (cancelled)</span>}
              </li>
            );
          })}
          {listed.length === 0 && <li class="no-rules">No sentence is on the board.</li>}
        </ul>
        <MoreRules list={list} rules={listed} />
      </>
    );
  }, [now, earlier, vocabulary.palette, vocabulary.words, vocabulary.labels, vocabulary.lang]);
  return (
    <section ref={box} class="rules" style={{ '--rows': rows }} onMouseDown={press} onClick={press}>
      {content}
    </section>
  );
}
