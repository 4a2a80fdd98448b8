import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { lessonFor, lessonText } from '../../../play/explain/coach.ts';
import type { Narrator } from '../../../play/explain/narrator.ts';
import { useServices } from '../../ui/use-services.ts';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import { PhraseView } from '../rules/phrase-view.tsx';
import './coach.css';

/** Names one control at a time, until the player has used it. */
export function Coach({ narrator }: { narrator: Narrator }): VNode {
  const { saves, progress, input } = useServices();
  useSessionUpdates(narrator.session);
  const wins = useComputed(() => progress.value.solvedInAll());
  const lesson =
    saves.loaded.value &&
    lessonFor({
      wins: wins.value,
      learnt: narrator.learnt.value,
      mayRegret: narrator.mayRegret.value,
      level: narrator.session.levelState(),
    });
  const text = lesson && lessonText(lesson, matchMedia('(pointer: coarse)').matches, input.keyLabel);
  return (
    <div class="coach" aria-live="polite">
      {text && (
        <p>
          <PhraseView phrase={text} vocabulary={narrator.session.pack} />
        </p>
      )}
    </div>
  );
}
