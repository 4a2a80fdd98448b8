import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../engine/index.ts';
import { DRAFTS_ADDRESS } from '../route.ts';
import { Screen } from '../screens/screen.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { BoardPane, BrokenBar } from './board-pane.tsx';
import { PackPanel } from './forms/pack-panel.tsx';
import { ProofPanel } from './forms/proof-panel.tsx';
import type { OpenDraft } from './open-draft.ts';
import { OutPanel } from './out-panel.tsx';
import { PalettePanel } from './palette/palette-panel.tsx';
import { report } from './report.ts';
import { type Trial, TrialView } from './trial-view.tsx';
import { useEditorKeys } from './use-editor-keys.ts';
import { SolverBar } from './verdict/solver-bar.tsx';
import './desk.css';

const SourcePanel = onDemand(async () => (await import('./source-panel.tsx')).SourcePanel);

const TABS = { Board: 'pencil', Proof: 'bulb', Pack: 'copy', Nouns: 'paw', Source: 'code' } satisfies Record<
  string,
  IconName
>;
type Tab = keyof typeof TABS;

const SAVING = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' };
/** As in desk.css: room for a panel beside the board. */
const WIDE = '(min-width: 1000px)';

/** The chosen proof is kept in the history entry, which outlasts a reload. */
function useProofIndex(count: number): [number, (index: number) => void] {
  const [index, setIndex] = useState(() => Number(history.state?.proofIndex) || 0);
  const choose = (proofIndex: number): void => {
    history.replaceState({ proofIndex }, '');
    setIndex(proofIndex);
  };
  return [Math.max(0, Math.min(index, count - 1)), choose];
}

export function Desk({ open }: { open: OpenDraft }): VNode {
  const { draft } = open;
  const pack = draft.pack.value;
  const [index, choose] = useProofIndex(pack?.proofs.length ?? 0);
  const proof = pack?.proofs[index];
  const [tab, setTab] = useState<Tab>(
    draft.broken.peek() ? 'Source' : matchMedia(WIDE).matches ? 'Pack' : 'Board',
  );
  const [trial, setTrial] = useState<Trial>();
  const [isSharing, setSharing] = useState(false);
  const focused = useRef<Element>(null);

  const tryOut = async (replay?: Trial['replay']): Promise<void> => {
    focused.current = document.activeElement;
    // What was typed a moment ago belongs in the playtest. Painting is in the pack already.
    if (tab === 'Source') await draft.settled();
    const latest = draft.pack.peek();
    if (!latest) return void report('The source has an error. Mend it first.');
    setTrial({ pack: latest, proof: latest.proofs[Math.min(index, latest.proofs.length - 1)], replay });
  };
  const watch = (title: string, moves: readonly Move[]): void => void tryOut({ title, moves });
  const endTrial = (): void => setTrial(undefined);
  useLayoutEffect(() => {
    if (!trial && focused.current instanceof HTMLElement) focused.current.focus();
  }, [trial]);
  useEditorKeys(trial !== undefined, (action) => {
    if (action !== 'playtest') return trial ? undefined : void draft[action]();
    return trial ? endTrial() : void tryOut();
  });

  return (
    <>
      {trial && <TrialView draft={draft} trial={trial} onLeave={endTrial} />}
      {/* Hidden rather than removed, so that the tool, the selection and the caret are as they were. */}
      <div hidden={trial !== undefined}>
        <Screen class="desk" title={`${pack?.title ?? open.fileName} · Editor`}>
          <header class="top-bar">
            <Link class="button round" to={DRAFTS_ADDRESS} label="All drafts">
              <Icon name="left" />
            </Link>
            <div class="proof-title">
              <p class="eyebrow">
                <span class={`saving ${open.saving.value}`}>{SAVING[open.saving.value]}</span>
                {pack && ` · ${index + 1} of ${pack.proofs.length} · ${pack.title}`}
              </p>
              <h1>{proof?.title ?? open.fileName}</h1>
            </div>
            <Button class="round" label="Undo" idle={!draft.canUndo.value} onPress={() => draft.undo()}>
              <Icon name="undo" />
            </Button>
            <Button class="round" label="Redo" idle={!draft.canRedo.value} onPress={() => draft.redo()}>
              <Icon name="redo" />
            </Button>
            <Button class="worded" label="Export" onPress={() => setSharing(true)}>
              <Icon name="download" /> <span>Export</span>
            </Button>
            <Button class="worded primary" label="Playtest" idle={!pack} onPress={() => void tryOut()}>
              <Icon name="play" /> <span>Playtest</span> <kbd aria-hidden="true">P</kbd>
            </Button>
          </header>
          <div class="desk-grid" data-tab={tab}>
            <BoardPane draft={draft} index={index} paused={trial !== undefined} />
            <div class="desk-status">
              {draft.broken.value && (
                <BrokenBar draft={draft} onShow={tab === 'Source' ? undefined : () => setTab('Source')} />
              )}
              {!draft.broken.value && proof && (
                <SolverBar draft={draft} index={index} proof={proof} onWatch={watch} />
              )}
            </div>
            {tab !== 'Board' && (
              <section class="desk-panel" aria-label={tab}>
                {tab === 'Proof' && proof && (
                  <ProofPanel key={index} draft={draft} index={index} proof={proof} />
                )}
                {tab === 'Pack' && pack && (
                  <PackPanel draft={draft} pack={pack} index={index} onChoose={choose} />
                )}
                {tab === 'Nouns' && <PalettePanel draft={draft} />}
                {tab === 'Source' && <SourcePanel draft={draft} index={index} file={open.fileName} />}
              </section>
            )}
            <nav class="desk-tabs" aria-label="Panels">
              {(Object.keys(TABS) as Tab[]).map((each) => (
                <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
                  <Icon name={TABS[each]} />
                  {each}
                </button>
              ))}
            </nav>
          </div>
        </Screen>
      </div>
      {isSharing && (
        <Dialog title="Export" onClose={() => setSharing(false)}>
          <OutPanel open={open} index={index} onDone={() => setSharing(false)} />
        </Dialog>
      )}
    </>
  );
}
