import type { VNode } from 'preact';
import type { Vocabulary } from '../../../pack/types.ts';
import { splitAtLabels } from '../../../play/labels.ts';

/** The game's own prose, with each label in it marked as the pack's language. */
export function Labelled({ text, vocabulary }: { text: string; vocabulary: Vocabulary }): VNode {
  return (
    <>
      {splitAtLabels(text).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <bdi key={index} lang={vocabulary.lang}>
            {part}
          </bdi>
        ),
      )}
    </>
  );
}
