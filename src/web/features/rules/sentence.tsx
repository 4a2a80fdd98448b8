import { Fragment, type VNode } from 'preact';
import type { Vocabulary } from '../../../pack/types.ts';
import { labelFor, wordOf } from '../../../pack/vocabulary.ts';
import { contrast } from '../../../render/color.ts';
import { wordColor } from '../../../scene/figure.ts';
import './sentence.css';

/** A property is set on its own colour, in the first of these that can be read there. */
const INKS = ['#2a1c14', '#ffffff', '#000000'];

function Word({ name, vocabulary }: { name: string; vocabulary: Vocabulary }): VNode {
  const color = wordColor(name, vocabulary);
  const label = labelFor(vocabulary, name);
  return (
    <span
      class={`word ${wordOf(vocabulary, name)?.class ?? 'noun'}`}
      data-word={name}
      // With a direction of its own, a word keeps its place in the sentence, as its tile does.
      dir={label ? 'auto' : undefined}
      lang={label && vocabulary.lang}
      style={{ '--word': color, '--word-ink': INKS.find((ink) => contrast(ink, color) >= 4.5) }}
    >
      {label ?? name}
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
