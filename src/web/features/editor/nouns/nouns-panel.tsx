import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { BUILT_IN_PALETTE, paletteNouns } from '../../../../pack/palette.ts';
import type { Palette } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { FigurePicture } from '../../board/figure-picture.tsx';
import { NounDialog } from './noun-dialog.tsx';
import './nouns-panel.css';

export function NounsPanel({ draft, palette }: { draft: Draft; palette: Palette }): VNode {
  const [editing, setEditing] = useState<{ noun: string | null }>();

  const list = (title: string, builtIn: boolean): VNode | null => {
    const nouns = paletteNouns(palette).filter((noun) => Object.hasOwn(BUILT_IN_PALETTE, noun) === builtIn);
    if (nouns.length === 0) return null;
    return (
      <section aria-label={title}>
        <p class="eyebrow">{title}</p>
        <ul class="noun-list">
          {nouns.map((noun) => (
            <li key={noun}>
              <button type="button" aria-label={`Change ${noun}`} onClick={() => setEditing({ noun })}>
                <span>
                  <FigurePicture name={noun} type="object" vocabulary={{ palette }} />
                </span>
                {noun}
              </button>
            </li>
          ))}
        </ul>
      </section>
    );
  };

  return (
    <div class="nouns-panel">
      <Button class="primary" onPress={() => setEditing({ noun: null })}>
        Add a noun
      </Button>
      {list('Of this pack', false)}
      {list('Built in', true)}
      {editing && (
        <NounDialog
          draft={draft}
          palette={palette}
          noun={editing.noun}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
