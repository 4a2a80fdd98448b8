import './coach.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { lessonFor, lessonText } from '../../../play/explain/coach.ts';
import type { Narrator } from '../../../play/explain/narrator.ts';
import { keyLabel } from '../../platform/input/key-label.ts';
import { solvedCount } from '../../platform/shelf/progress.ts';
import { savesLoaded } from '../../platform/storage/records.ts';
import { shelf } from '../../platform/shelf/shelf.ts';
import { PhraseView } from '../rules/phrase-view.tsx';

/** Names one control at a time, until the player has used it. */
export function Coach({ narrator }: { narrator: Narrator }): VNode {
  const wins = useComputed(() => shelf.value.reduce((sum, shelved) => sum + solvedCount(shelved), 0));
  const lesson =
    savesLoaded.value &&
    lessonFor({ wins: wins.value, learnt: narrator.learnt.value, mayRegret: narrator.mayRegret.value });
  const text = lesson && lessonText(lesson, matchMedia('(pointer: coarse)').matches, keyLabel);
  return (
    <div class="coach" aria-live="polite">
      {text && (
        <p>
          <PhraseView phrase={text} palette={narrator.session.pack.palette} />
        </p>
      )}
    </div>
  );
}
