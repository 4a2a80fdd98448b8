import type { ComponentChildren, VNode } from 'preact';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { describeBlocker, describeBreak, describeRefused } from '../../../../editor/draft/faults.ts';
import { type Finding, ranked } from '../../../../editor/findings/findings.ts';
import { mapFindings, type MapWarning } from '../../../../editor/findings/map-findings.ts';
import { boardAt, kindAt } from '../../../../pack/edit/board-index.ts';
import type { FieldPlace } from '../../../../pack/edit/field-text.ts';
import { Button } from '../../../ui/button.tsx';
import { WordedButton } from '../worded-button.tsx';
import { Bar, Lamp } from './bar.tsx';
import { FindingsBar, type FindingsBarProps } from './findings-bar.tsx';
import { SolverBar } from './solver-bar.tsx';
import { useDiscoveryFindings } from './use-discovery-findings.ts';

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
  /** Those that bear on this board. */
  readonly warnings: readonly MapWarning[];
  readonly onShowBlocker: () => void;
  readonly onShowField: (place: FieldPlace) => void;
  readonly onWatch: FindingsBarProps['onWatch'];
}

/** The first that applies: a broken source, refused text, or what is found of the board. */
export function DraftStatus({
  draft,
  index,
  warnings,
  onShowBlocker,
  onShowField,
  onWatch,
}: DraftStatusProps): VNode | null {
  const discoveries = useDiscoveryFindings(draft, index);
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
  const pack = draft.pack.value;
  if (!pack) return null;
  const board = boardAt(pack, index);
  const found = warnings.map(({ text }): Finding => ({ tone: 'bad', text }));
  if (kindAt(pack, index) === 'proof' || board.solution)
    return (
      <SolverBar
        draft={draft}
        pack={pack}
        id={board.id}
        checks={[...found, ...discoveries]}
        onWatch={onWatch}
      />
    );
  const { verdict, detail } = mapFindings(pack, board);
  return (
    <FindingsBar
      finder="Checker"
      findings={ranked(verdict, [...found, detail, ...discoveries])}
      onWatch={onWatch}
    />
  );
}
