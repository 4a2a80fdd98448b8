import './explain.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Cell } from '../../../engine/index.ts';
import type { Session } from '../../../play/session.ts';
import { keyLabel } from '../../platform/input/key-label.ts';
import { Sentence } from '../rules/rule-list.tsx';
import { Button } from '../../ui/button.tsx';
import { inspect, meaningOf, readYou } from './cells.ts';
import { Coach } from './coach.tsx';
import type { Narrator } from './narrator.ts';

export { Narrator } from './narrator.ts';

const CURSOR_BUTTONS = [
  ['undo', 'Previous'],
  ['redo', 'Next'],
  ['look', 'Done'],
  ['W', 'Hear the rules'],
  ['confirm', 'Hear an overview'],
  ['reset', 'Back to you'],
] as const;

function Sentences({
  lead,
  texts,
  session,
}: {
  lead: string;
  texts: readonly string[];
  session: Session;
}): VNode {
  return (
    <>
      {texts.map((text, index) => (
        <span key={text} class="because">
          {' '}
          {index === 0 ? lead : 'and'}{' '}
          <b>
            <Sentence text={text} palette={session.pack.palette} />
          </b>
        </span>
      ))}
    </>
  );
}

function cellLines(session: Session, cell: Cell): VNode[] {
  return inspect(session, cell).map(({ meaning, summary, because, spells }) => (
    <p key={meaning + summary}>
      {[meaning, summary].filter(Boolean).join(' ')}
      <Sentences lead="because" texts={because} session={session} />
      <Sentences lead={summary ? '· part of' : 'Part of'} texts={spells} session={session} />
    </p>
  ));
}

function Note({ narrator }: { narrator: Narrator }): VNode | null {
  const { session } = narrator;
  const cursor = narrator.cursor.value;
  const cell = narrator.pointed.value ?? cursor;
  const word = narrator.word.value;
  const lines = word
    ? [<p key={word}>{meaningOf({ name: word, type: 'word' })}</p>]
    : cell
      ? cellLines(session, cell)
      : [];
  const reason = narrator.reason.value;
  if (cursor) {
    return (
      <div class="note looking" role="group" aria-label="Cursor">
        <div>{lines.length > 0 ? lines : <p>Empty</p>}</div>
        <div class="cursor-buttons">
          {CURSOR_BUTTONS.map(([action, label], index) => (
            <Button
              key={action}
              class={index > 2 ? 'for-listeners' : ''}
              onPress={() => narrator.perform(action)}
            >
              {label} <kbd>{keyLabel(action)}</kbd>
            </Button>
          ))}
        </div>
      </div>
    );
  }
  if (lines.length > 0) return <div class="note">{lines}</div>;
  if (!reason) return null;
  return (
    <div class="note reason">
      <p>
        {reason.text}
        <Sentences lead="because" texts={reason.rule ? [reason.rule] : []} session={session} />
      </p>
    </div>
  );
}

function Announcer({ narrator }: { narrator: Narrator }): VNode {
  useEffect(() => {
    // A live region is heard only when it changes, so it has to start empty.
    const timer = setTimeout(() => {
      if (narrator.speech.peek().count > 0) return;
      narrator.say(`${readYou(narrator.session)} Press ${keyLabel('look')} to look around.`.trim());
    }, 300);
    return () => clearTimeout(timer);
  }, [narrator]);
  const { text, count } = narrator.speech.value;
  return (
    <div class="unseen" aria-live="polite" data-testid="announcer">
      {text && <p key={count}>{text}</p>}
    </div>
  );
}

function keysHelp(): string {
  const key = keyLabel;
  return (
    `Direction keys move, ${key('W')} waits and ${key('undo')} undoes. ` +
    `${key('look')} turns a reading cursor on and off. With it, ${key('redo')} and ${key('undo')} jump between things, ` +
    `${key('W')} reads the rules, ${key('confirm')} gives an overview and ${key('reset')} returns to you.`
  );
}

/** Everything that explains a board in play, to the eye and to the ear. */
export function Explainer({ narrator }: { narrator: Narrator }): VNode {
  return (
    <>
      <p id="board-help" hidden>
        {keysHelp()}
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
