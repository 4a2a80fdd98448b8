import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { addNeed, storeSolution } from '../../../../editor/draft/trial.ts';
import {
  type Finding,
  findingsOf,
  missedNeed,
  ranked,
  storableWin,
  storedFinding,
} from '../../../../editor/findings/findings.ts';
import { explained, ideaFindings } from '../../../../editor/findings/ideas.ts';
import type { Answers } from '../../../../editor/findings/search.ts';
import type { Need } from '../../../../engine/index.ts';
import { sameData } from '../../../../pack/edit/written-pack.ts';
import { describeNeed } from '../../../../pack/messages.ts';
import type { Pack, Proof } from '../../../../pack/types.ts';
import { asFirstFound } from '../../../../pack/world/world.ts';
import { Button } from '../../../ui/button.tsx';
import { useReportRefusal } from '../report-refusal.ts';
import { WordedButton } from '../worded-button.tsx';
import { FindingsBar, type FindingsBarProps } from './findings-bar.tsx';
import { useAnswers } from './use-answers.ts';
import { useExplanation } from './use-explanation.ts';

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

interface NeedOffersProps {
  readonly draft: Draft;
  readonly proof: Proof;
  readonly needs: readonly Need[];
}

function NeedOffers({ draft, proof, needs }: NeedOffersProps): VNode | null {
  const reportRefusal = useReportRefusal();
  const unstated = needs.filter((need) => !proof.needs?.some((stated) => sameData(stated, need)));
  if (unstated.length === 0) return null;
  return (
    <section>
      <h3>Needs to consider</h3>
      <ul>
        {unstated.map((need) => (
          <li key={describeNeed(need)}>
            <p>{describeNeed(need)}</p>
            <WordedButton
              icon="plus"
              word="Add"
              label={`Add the need to ${describeNeed(need)}`}
              onPress={() => reportRefusal(addNeed(draft, proof, need))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

interface SolverBarProps extends Pick<FindingsBarProps, 'onWatch'> {
  readonly draft: Draft;
  readonly pack: Pack;
  readonly id: string;
  /** The checker's findings, to list with the solver's own. */
  readonly checks: readonly Finding[];
}

/** Its level stays the same object until it differs, so that an edit elsewhere starts no search. */
function useAsFirstFound(pack: Pack, id: string): Proof {
  const last = useRef<Proof['level']>(null);
  return useMemo(() => {
    const proof = asFirstFound(pack, id)!;
    if (!last.current || !sameData(last.current, proof.level)) last.current = proof.level;
    return { ...proof, level: last.current };
  }, [pack, id]);
}

export function SolverBar({ draft, pack, id, checks, onWatch }: SolverBarProps): VNode {
  const proof = useAsFirstFound(pack, id);
  const { answers, retry, stop, goOn } = useAnswers(proof);
  const stored = useMemo(() => storedFinding(proof), [proof.level, proof.solution, proof.needs]);
  const { ideas, suggestedNeeds, never } = useExplanation(proof, answers);
  const { verdict, others } = findingsOf(proof, answers, stored);
  // One button takes both parts, so that it keeps the focus. Beside a win, a phone's bar has no room for it.
  const pauseButton = (answers.isRunning ?? answers.paused) && (
    <WordedButton
      {...(answers.isRunning
        ? { icon: 'pause', word: 'Stop', label: 'Stop searching', onPress: stop }
        : { icon: 'next', word: 'Go on', label: 'Go on searching', onPress: goOn })}
    />
  );
  return (
    <FindingsBar
      finder="Solver"
      findings={explained(ranked(verdict, [...others, ...checks]), ideas, never)}
      ideas={ideaFindings(ideas)}
      onWatch={onWatch}
      offer={
        <>
          {verdict.moves && pauseButton && (
            <ul>
              <li>
                <p>{answers.isRunning ? 'The search is running' : 'A longer search may settle more'}</p>
                {pauseButton}
              </li>
            </ul>
          )}
          <NeedOffers draft={draft} proof={proof} needs={suggestedNeeds} />
          {stored.tone !== 'good' && <StoreOffer draft={draft} proof={proof} answers={answers} />}
        </>
      }
    >
      {answers.failed && <Button onPress={retry}>Try again</Button>}
      {!verdict.moves && pauseButton}
    </FindingsBar>
  );
}
