import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Move } from '../../../engine/index.ts';
import type { Proof } from '../../../pack/types.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Draft } from '../draft.ts';
import { report } from '../report.ts';
import { type Finding, shortcutFinding, storedFinding, verdictFinding } from './findings.ts';
import { useSearch } from './use-search.ts';

const ICONS = { good: 'check', bad: 'close', unsure: 'question', busy: 'wait' } as const;
const URGENCY: readonly Finding['tone'][] = ['bad', 'busy', 'unsure', 'good'];

interface SolverBarProps {
  draft: Draft;
  index: number;
  proof: Proof;
  onWatch: (title: string, moves: readonly Move[]) => void;
}

function Lamp({ tone }: Pick<Finding, 'tone'>): VNode {
  return (
    <span class="lamp">
      <Icon name={ICONS[tone]} />
    </span>
  );
}

/** The verdict and the most pressing other finding, in a bar whose height never moves the board. */
export function SolverBar({ draft, index, proof, onWatch }: SolverBarProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const search = useSearch(proof);
  const stored = useMemo(() => storedFinding(proof), [proof.level, proof.solution]);
  const verdict = verdictFinding(search, stored);
  const others = [stored, ...(search.shortcuts ?? []).map(shortcutFinding)];
  if (proof.needs && !search.shortcuts && !search.failed)
    others.push({ tone: 'busy', text: 'Looking for shortcuts…' });
  const note = others.toSorted((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone))[0];
  const found = verdict.moves;

  const watchButton = ({ text, moves }: Finding): VNode | null => {
    if (!moves) return null;
    const watch = (): void => {
      setOpen(false);
      onWatch(text, moves);
    };
    return (
      <Button class="worded" label={`Watch: ${text}`} onPress={watch}>
        <Icon name="play" /> <span>Watch</span>
      </Button>
    );
  };
  return (
    <section class={`desk-bar ${verdict.tone}`} aria-label="Solver">
      <Lamp tone={verdict.tone} />
      <p role="status">
        <b>{verdict.text}</b>
        <small class={note.tone}>{note.text}</small>
      </p>
      {watchButton(note.tone === 'bad' ? note : verdict)}
      <Button class="worded" label="Details" onPress={() => setOpen(true)}>
        <Icon name="list" /> <span>Details</span>
      </Button>
      {isOpen && (
        <Dialog title="What the solver found" class="findings" onClose={() => setOpen(false)}>
          <ul>
            {[verdict, ...others].map((finding) => (
              <li key={finding.text} class={finding.tone}>
                <Lamp tone={finding.tone} />
                <p>{finding.text}</p>
                {watchButton(finding)}
              </li>
            ))}
          </ul>
          {found && stored.tone !== 'good' && (
            <Button class="primary" onPress={() => report(draft.setProofField(index, 'solution', found))}>
              Store the solver’s solution
            </Button>
          )}
        </Dialog>
      )}
    </section>
  );
}
