import { Fragment, type VNode } from 'preact';
import { type Rule, wordInfo } from '../../engine/index.ts';
import type { Palette } from '../../pack/types.ts';
import { wordColor } from '../../scene/figure.ts';

function Word({ name, palette }: { name: string; palette: Palette }): VNode {
  return (
    <span class={`word ${wordInfo(name)?.class ?? 'noun'}`} style={{ '--word': wordColor(name, palette) }}>
      {name}
    </span>
  );
}

export function Sentence({ text, palette }: { text: string; palette: Palette }): VNode {
  return (
    <>
      {text.split(' ').map((name, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <Word name={name} palette={palette} />
        </Fragment>
      ))}
    </>
  );
}

interface RuleListProps {
  rules: readonly Rule[];
  palette: Palette;
}

/** Items are keyed by their text, so only a rule that has just been made plays the entrance. */
export function RuleList({ rules, palette }: RuleListProps): VNode {
  const distinct = [...new Map(rules.map((rule) => [rule.text, rule])).values()];
  // A browser replays the entrance of an item that moves, so the order does not follow the board.
  distinct.sort((a, b) => (a.text < b.text ? -1 : 1));
  return (
    <section class="rules">
      <h2 class="eyebrow">Rules</h2>
      <ul aria-label="Rules" tabIndex={0}>
        {distinct.map(({ text, cancelled }) => (
          <li key={text} class={cancelled ? 'rule cancelled' : 'rule'}>
            <Sentence text={text} palette={palette} />
            {cancelled && <span class="unseen"> (cancelled)</span>}
          </li>
        ))}
        {distinct.length === 0 && <li class="no-rules">No sentence is on the board.</li>}
      </ul>
    </section>
  );
}
