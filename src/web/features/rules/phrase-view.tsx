import type { VNode } from 'preact';
import type { Vocabulary } from '../../../pack/types.ts';
import type { Phrase } from '../../../play/phrase.ts';
import { Sentence } from './sentence.tsx';

/** A message, with any sentence of the board in its colours and any key as a key. */
export function PhraseView({ phrase, vocabulary }: { phrase: Phrase; vocabulary: Vocabulary }): VNode {
  return (
    <>
      {phrase.map((part, index) => {
        if (typeof part === 'string') return part;
        if ('key' in part) return <kbd key={index}>{part.key}</kbd>;
        return (
          <b key={index}>
            <Sentence text={part.rule} vocabulary={vocabulary} />
          </b>
        );
      })}
    </>
  );
}
