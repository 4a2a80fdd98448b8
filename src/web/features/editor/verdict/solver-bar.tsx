import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Move } from '../../../../engine/index.ts';
import type { Proof } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Draft } from '../draft.ts';
import { report } from '../report.ts';
import {
  type Finding,
  missedNeed,
  shortcutFinding,
  storableWin,
  storedFinding,
  verdictFinding,
} from './findings.ts';
import { type Search, useSearch } from './use-search.ts';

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

interface StoreOfferProps {
  proof: Proof;
  search: Search;
  onStore: (moves: readonly Move[]) => void;
}

function StoreOffer({ proof, search, onStore }: StoreOfferProps): VNode | null {
  const win = storableWin(proof, search);
  if (win) {
    return (
      <Button class="primary" onPress={() => onStore(win)}>
        Store the solver’s solution
      </Button>
    );
  }
  const found = search.verdict?.solution;
  if (!found) return null;
  return (
    <p>The solver’s win {missedNeed(proof, found)}. Close that shortcut, or win a playtest as you mean it.</p>
  );
}

/** The verdict and the most pressing other finding, in a bar whose height never moves the board. */
export function SolverBar({ draft, index, proof, onWatch }: SolverBarProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const search = useSearch(proof, attempt);
  const stored = useMemo(() => storedFinding(proof), [proof.level, proof.solution, proof.needs]);
  const verdict = verdictFinding(search, stored);
  const shortcuts = (search.shortcuts ?? []).map(shortcutFinding);
  // A solution that misses a need is itself a shortcut, and it is the board that wants mending.
  const others = stored.wins && stored.tone === 'bad' ? [...shortcuts, stored] : [stored, ...shortcuts];
  if (proof.needs && !search.shortcuts && !search.failed)
    others.push({ tone: 'busy', text: 'Looking for shortcuts…' });
  const note = others.toSorted((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone))[0];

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
      {search.failed && <Button onPress={() => setAttempt(attempt + 1)}>Try again</Button>}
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
          {stored.tone !== 'good' && (
            <StoreOffer
              proof={proof}
              search={search}
              onStore={(moves) => report(draft.setProofField(index, 'solution', moves))}
            />
          )}
        </Dialog>
      )}
    </section>
  );
}
