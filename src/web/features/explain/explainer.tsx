import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Vocabulary } from '../../../pack/types.ts';
import { steeringHelp } from '../../../play/explain/coach.ts';
import type { ThingReport } from '../../../play/explain/inspection.ts';
import { keysHelp, type Narrator } from '../../../play/explain/narrator.ts';
import { Button } from '../../ui/button.tsx';
import { useServices } from '../../ui/use-services.ts';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import { Labelled } from '../rules/labelled.tsx';
import { PhraseView } from '../rules/phrase-view.tsx';
import { Coach } from './coach.tsx';
import './explainer.css';

export { Narrator } from '../../../play/explain/narrator.ts';

const CURSOR_BUTTONS = [
  ['undo', 'Previous', ''],
  ['redo', 'Next', ''],
  ['look', 'Done', ''],
  ['W', 'Hear the rules', 'for-listeners'],
  ['confirm', 'Hear an overview', 'for-listeners'],
  ['reset', 'Back to you', 'for-listeners'],
] as const;

/** A live region is heard only when it changes, so it has to start empty. */
const GREETING_DELAY_MS = 300;

function Line({ meaning, standing, vocabulary }: Partial<ThingReport> & { vocabulary: Vocabulary }): VNode {
  return (
    <p>
      <Labelled text={`${meaning ?? ''} ${standing?.fact ?? ''}`} vocabulary={vocabulary} />
      {standing && (
        <span class="because">
          <PhraseView phrase={standing.grounds} vocabulary={vocabulary} />
        </span>
      )}
    </p>
  );
}

function Note({ narrator }: { narrator: Narrator }): VNode | null {
  const { keyLabel } = useServices().input;
  const vocabulary = narrator.session.pack;
  const lines = narrator.reports.map((report, index) => (
    <Line key={index} {...report} vocabulary={vocabulary} />
  ));
  const reason = narrator.reason.value;
  if (narrator.cursor.value) {
    return (
      <div class="note looking" role="group" aria-label="Cursor">
        <div>{lines.length > 0 ? lines : <p>Empty</p>}</div>
        <div class="cursor-buttons">
          {CURSOR_BUTTONS.map(([action, label, audience]) => (
            <Button key={action} class={audience} onPress={() => narrator.perform(action)}>
              {label} <kbd>{keyLabel(action)}</kbd>
            </Button>
          ))}
        </div>
      </div>
    );
  }
  if (lines.length > 0) return <div class="note">{lines}</div>;
  const signs = narrator.signs.value;
  if (signs.length > 0) {
    // Walking into a solid sign is a way to read it, so its text comes before the reason for the bump.
    return (
      <div class="note sign" data-testid="sign" lang={vocabulary.lang}>
        {signs.map(({ text }, index) => (
          <p key={index}>{text}</p>
        ))}
      </div>
    );
  }
  if (!reason) return null;
  return (
    <div class="note reason">
      <Line standing={reason} vocabulary={vocabulary} />
    </div>
  );
}

function Announcer({ narrator }: { narrator: Narrator }): VNode {
  const { keyLabel } = useServices().input;
  useEffect(() => {
    const timer = setTimeout(() => narrator.greet(keyLabel), GREETING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [narrator]);
  const { text, count } = narrator.speech.value;
  return (
    <div class="unseen" aria-live="polite" data-testid="announcer">
      {text && (
        <p key={count}>
          <Labelled text={text} vocabulary={narrator.session.pack} />
        </p>
      )}
    </div>
  );
}

/** Everything that explains a board in play, to the eye and to the ear. */
export function Explainer({ narrator }: { narrator: Narrator }): VNode {
  const { keyLabel } = useServices().input;
  useSessionUpdates(narrator.session);
  return (
    <>
      <p id="board-help" hidden>
        {[keysHelp(keyLabel), ...steeringHelp(narrator.session.levelState(), keyLabel)].join(' ')}
      </p>
      <Button class="for-listeners" onPress={() => narrator.perform('look')}>
        {narrator.cursor.value ? 'Stop looking' : 'Look around'}
      </Button>
      <div class="remarks">
        <Note narrator={narrator} />
        <Coach narrator={narrator} />
      </div>
      <Announcer narrator={narrator} />
    </>
  );
}
