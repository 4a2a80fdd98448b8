import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import type { Pack } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { FigurePicture } from '../../board/figure-picture.tsx';
import { Sentence } from '../../rules/sentence.tsx';
import { WordDialog } from './word-dialog.tsx';
import './words-panel.css';

export function WordsPanel({ draft, pack }: { draft: Draft; pack: Pack }): VNode {
  const [editing, setEditing] = useState<{ word?: string }>();
  return (
    <div class="words-panel">
      <Button class="primary" onPress={() => setEditing({})}>
        Add a word
      </Button>
      {pack.words ? (
        <ul aria-label="Words of this pack">
          {Object.entries(pack.words).map(([word, { meaning, rules }]) => (
            <li key={word}>
              <FigurePicture name={word} type="word" vocabulary={pack} />
              <div>
                <p>{meaning}</p>
                {rules.map((rule, index) => (
                  <p key={index} class="word-rule">
                    <Sentence text={rule} vocabulary={pack} />
                  </p>
                ))}
              </div>
              <Button class="round" label={`Change ${word}`} onPress={() => setEditing({ word })}>
                <Icon name="pencil" />
              </Button>
            </li>
          ))}
        </ul>
      ) : (
        <p>
          A word of your own is a property made of sentences, such as THIS IS PUSH. Paint it like any other.
        </p>
      )}
      {editing && (
        <WordDialog draft={draft} pack={pack} word={editing.word} onClose={() => setEditing(undefined)} />
      )}
    </div>
  );
}
