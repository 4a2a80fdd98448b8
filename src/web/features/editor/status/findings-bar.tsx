import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Trial } from '../../../../editor/draft/trial.ts';
import type { Findings } from '../../../../editor/findings/findings.ts';
import type { IdeaFinding } from '../../../../editor/findings/ideas.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { WordedButton } from '../worded-button.tsx';
import { Bar, Lamp } from './bar.tsx';
import './findings-bar.css';

export interface FindingsBarProps {
  /** Who found them. */
  readonly finder: 'Solver' | 'Checker';
  readonly findings: Findings;
  readonly ideas?: readonly IdeaFinding[];
  readonly onWatch: (replay: Trial['replay']) => void;
  /** Beneath the full list. */
  readonly offer?: ComponentChildren;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

function Wording({ text, notes = [] }: IdeaFinding): VNode {
  return (
    <p>
      {text}
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </p>
  );
}

/** The verdict and the most pressing other finding. The rest are a press away. */
export function FindingsBar({
  finder,
  findings,
  ideas = [],
  onWatch,
  offer,
  children,
}: FindingsBarProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const { verdict, others, mostPressing } = findings;

  const watchButton = ({ text, moves }: IdeaFinding): VNode | null => {
    if (!moves) return null;
    const watch = (): void => {
      setOpen(false);
      onWatch({ title: text, moves });
    };
    return <WordedButton icon="play" word="Watch" label={`Watch: ${text}`} onPress={watch} />;
  };
  return (
    <Bar label={finder}>
      <Lamp tone={verdict.tone} />
      <p role="status">
        <b>{verdict.text}</b>
        <small class={mostPressing.tone}>{mostPressing.text}</small>
      </p>
      {children}
      {watchButton(mostPressing.tone === 'bad' ? mostPressing : verdict)}
      <WordedButton icon="list" word="Details" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog
          title={`What the ${finder.toLowerCase()} found`}
          class="findings"
          onClose={() => setOpen(false)}
        >
          <ul>
            {[verdict, ...others].map((finding) => (
              <li key={finding.text}>
                <Lamp tone={finding.tone} />
                <Wording {...finding} />
                {!finding.isShownAsIdea && watchButton(finding)}
              </li>
            ))}
          </ul>
          {ideas.length > 0 && (
            <section>
              <h3>Ways to win</h3>
              <ul>
                {ideas.map((idea) => (
                  <li key={idea.text}>
                    <Wording {...idea} />
                    {watchButton(idea)}
                  </li>
                ))}
              </ul>
            </section>
          )}
          {offer}
        </Dialog>
      )}
    </Bar>
  );
}
