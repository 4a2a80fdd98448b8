import { Fragment, type VNode } from 'preact';
import type { Vocabulary } from '../../../pack/types.ts';
import { wordOf } from '../../../pack/vocabulary.ts';
import { wordColor } from '../../../scene/figure.ts';
import './sentence.css';

function Word({ name, vocabulary }: { name: string; vocabulary: Vocabulary }): VNode {
  return (
    <span
      class={`word ${wordOf(vocabulary, name)?.class ?? 'noun'}`}
      data-word={name}
      style={{ '--word': wordColor(name, vocabulary) }}
    >
      {name}
    </span>
  );
}

export function Sentence({ text, vocabulary }: { text: string; vocabulary: Vocabulary }): VNode {
  return (
    <>
      {text.split(' ').map((name, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <Word name={name} vocabulary={vocabulary} />
        </Fragment>
      ))}
    </>
  );
}
