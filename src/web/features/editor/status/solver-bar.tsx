import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { storeSolution, type Trial } from '../../../../editor/draft/trial.ts';
import {
  type Finding,
  findingsOf,
  missedNeed,
  storableWin,
  storedFinding,
} from '../../../../editor/findings/findings.ts';
import type { Answers } from '../../../../editor/findings/search.ts';
import { describeNeed } from '../../../../pack/messages.ts';
import type { Proof } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useReportRefusal } from '../report-refusal.ts';
import { WordedButton } from '../worded-button.tsx';
import { Bar, Lamp } from './bar.tsx';
import { useAnswers } from './use-answers.ts';
import './solver-bar.css';

function StoreOffer({
  draft,
  proof,
  answers,
}: {
  draft: Draft;
  proof: Proof;
  answers: Answers;
}): VNode | null {
  const reportRefusal = useReportRefusal();
  const win = storableWin(proof, answers);
  if (win) {
    return (
      <Button class="primary" onPress={() => reportRefusal(storeSolution(draft, proof, win))}>
        Store the solver’s solution
      </Button>
    );
  }
  const found = answers.verdict?.solution;
  const missed = found && missedNeed(proof, found);
  if (!missed) return null;
  return (
    <p>
      The solver’s win misses the need to {describeNeed(missed)}. Close that shortcut, or win a playtest as
      you mean it.
    </p>
  );
}

export interface SolverBarProps {
  readonly draft: Draft;
  readonly proof: Proof;
  readonly onWatch: (replay: Trial['replay']) => void;
}

/** The verdict and the most pressing other finding. The rest are a press away. */
export function SolverBar({ draft, proof, onWatch }: SolverBarProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const { answers, retry } = useAnswers(proof);
  const stored = useMemo(() => storedFinding(proof), [proof.level, proof.solution, proof.needs]);
  const { verdict, others, mostPressing } = findingsOf(proof, answers, stored);

  const watchButton = ({ text, moves }: Finding): VNode | null => {
    if (!moves) return null;
    const watch = (): void => {
      setOpen(false);
      onWatch({ title: text, moves });
    };
    return <WordedButton icon="play" word="Watch" label={`Watch: ${text}`} onPress={watch} />;
  };
  return (
    <Bar label="Solver">
      <Lamp tone={verdict.tone} />
      <p role="status">
        <b>{verdict.text}</b>
        <small class={mostPressing.tone}>{mostPressing.text}</small>
      </p>
      {answers.failed && <Button onPress={retry}>Try again</Button>}
      {watchButton(mostPressing.tone === 'bad' ? mostPressing : verdict)}
      <WordedButton icon="list" word="Details" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="What the solver found" class="findings" onClose={() => setOpen(false)}>
          <ul>
            {[verdict, ...others].map((finding) => (
              <li key={finding.text}>
                <Lamp tone={finding.tone} />
                <p>{finding.text}</p>
                {watchButton(finding)}
              </li>
            ))}
          </ul>
          {stored.tone !== 'good' && <StoreOffer draft={draft} proof={proof} answers={answers} />}
        </Dialog>
      )}
    </Bar>
  );
}
