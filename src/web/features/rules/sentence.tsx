import { Fragment, type VNode } from 'preact';
import { wordInfo } from '../../../engine/index.ts';
import type { Palette } from '../../../pack/types.ts';
import { wordColor } from '../../../scene/figure.ts';
import './sentence.css';

function Word({ name, palette }: { name: string; palette: Palette }): VNode {
  return (
    <span
      class={`word ${wordInfo(name)?.class ?? 'noun'}`}
      data-word={name}
      style={{ '--word': wordColor(name, palette) }}
    >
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
