import type { ComponentChildren, VNode } from 'preact';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { describeBlocker, describeBreak, describeRefused } from '../../../../editor/draft/faults.ts';
import type { FieldPlace } from '../../../../pack/edit/field-text.ts';
import { Button } from '../../../ui/button.tsx';
import { WordedButton } from '../worded-button.tsx';
import { Bar, Lamp } from './bar.tsx';
import { SolverBar, type SolverBarProps } from './solver-bar.tsx';

interface FaultBarProps {
  readonly title: string;
  readonly detail: string;
  readonly children: ComponentChildren;
}

function FaultBar({ title, detail, children }: FaultBarProps): VNode {
  return (
    <Bar>
      <Lamp tone="bad" />
      <p role="status" title={detail}>
        <b>{title}</b>
        <small>{detail}</small>
      </p>
      {children}
    </Bar>
  );
}

interface DraftStatusProps {
  readonly draft: Draft;
  readonly index: number;
  readonly onShowBlocker: () => void;
  readonly onShowField: (place: FieldPlace) => void;
  readonly onWatch: SolverBarProps['onWatch'];
}

/** The first that applies: a broken source, refused text, or what the solver finds. */
export function DraftStatus({
  draft,
  index,
  onShowBlocker,
  onShowField,
  onWatch,
}: DraftStatusProps): VNode | null {
  if (draft.broken.value) {
    const check = draft.lastCheck.value;
    return (
      <FaultBar key="broken" title={describeBreak(check)} detail={describeBlocker(check)}>
        {check.hasFailed ? (
          <Button onPress={() => void draft.recheck()}>Try again</Button>
        ) : (
          <Button onPress={onShowBlocker}>Show</Button>
        )}
      </FaultBar>
    );
  }
  const refused = draft.refused.value.at(-1);
  if (refused) {
    return (
      <FaultBar key="refused" title={describeRefused(draft, refused)} detail={refused.reason}>
        <Button onPress={() => onShowField(refused.place)}>Show</Button>
        <WordedButton
          icon="bin"
          word="Discard"
          label="Discard the text"
          onPress={() => draft.discard(refused)}
        />
      </FaultBar>
    );
  }
  const proof = draft.pack.value?.proofs[index];
  return proof ? <SolverBar draft={draft} proof={proof} onWatch={onWatch} /> : null;
}
