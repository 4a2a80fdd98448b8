import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../engine/index.ts';
import type { FieldPlace } from '../../../pack/edit/field-text.ts';
import type { Problem } from '../../../pack/types.ts';
import { DRAFTS_ADDRESS } from '../../platform/route.ts';
import { Screen } from '../../ui/screen.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { BoardPane } from './board-pane.tsx';
import { changedPart, type Panel, type Part, partWith } from './changed-part.ts';
import { BrokenBar, describeBlocker, describeBreak, RefusedBar } from './fault-bars.tsx';
import type { Travel } from './draft.ts';
import { focusField } from './forms/field.tsx';
import { PackPanel } from './forms/pack-panel.tsx';
import { ProofPanel } from './forms/proof-panel.tsx';
import type { OpenDraft } from './open-draft.ts';
import { OutPanel } from './out-panel.tsx';
import { PalettePanel } from './palette/palette-panel.tsx';
import { report } from './report.ts';
import { type Trial, TrialView } from './trial-view.tsx';
import { useEditorKeys } from './use-editor-keys.ts';
import { useTrial } from './use-trial.ts';
import { SolverBar } from './verdict/solver-bar.tsx';
import './desk.css';

const SourcePanel = onDemand(async () => (await import('./source-panel.tsx')).SourcePanel);

const TABS = { Board: 'pencil', Proof: 'bulb', Pack: 'copy', Nouns: 'paw', Source: 'code' } satisfies Record<
  Panel,
  IconName
>;

const SAVING = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' };
/** As in desk.css: room for a panel beside the board. */
const WIDE = '(min-width: 1000px)';

/** The chosen proof is kept in the history entry, which outlasts a reload. */
function useProofIndex(count: number): [number, (index: number) => void] {
  const [index, setIndex] = useState(() => Number(history.state?.proofIndex) || 0);
  const choose = (proofIndex: number): void => {
    history.replaceState({ ...history.state, proofIndex }, '');
    setIndex(proofIndex);
  };
  return [Math.max(0, Math.min(index, count - 1)), choose];
}

export function Desk({ open }: { open: OpenDraft }): VNode {
  const { draft } = open;
  const pack = draft.pack.value;
  const [index, choose] = useProofIndex(pack?.proofs.length ?? 0);
  const proof = pack?.proofs[index];
  const [tab, setTab] = useState<Panel>(
    draft.broken.peek() ? 'Source' : matchMedia(WIDE).matches ? 'Pack' : 'Board',
  );
  const [asked, ask] = useState<Problem | undefined>(draft.blocker.peek());
  const [isSharing, setSharing] = useState(false);
  const focused = useRef<Element>(null);
  const { trial, beginTrial, endTrial } = useTrial();
  const refused = draft.refused.value.at(-1);
  const saving = refused ? 'failed' : open.saving.value;

  const showPanel = (panel: Panel): void => {
    ask(undefined);
    setTab(panel);
  };
  const showBlocker = (): void => {
    const blocker = draft.blocker.peek();
    ask(blocker && { ...blocker });
    setTab('Source');
  };
  const showPart = ({ panel, proof: at = index }: Part): void => {
    choose(at);
    if (panel !== 'Board' || !matchMedia(WIDE).matches) showPanel(panel);
  };
  const [askedField, askField] = useState<FieldPlace>();
  const showField = (place: FieldPlace): void => {
    showPart(partWith(place));
    askField({ ...place });
  };
  useLayoutEffect(() => askedField && focusField(askedField), [askedField]);
  // No undo goes unseen. The source shows every kind of change.
  const onTravel = useRef<(travel: Travel) => void>(null);
  onTravel.current = ({ from, to }) => {
    const part = changedPart(from, to, index);
    const staysInSource = tab === 'Source' && from.source !== to.source;
    showPart(staysInSource ? { ...part, panel: tab } : part);
  };
  useLayoutEffect(() => {
    const earlier = draft.lastTravel.peek();
    return draft.lastTravel.subscribe((travel) => travel && travel !== earlier && onTravel.current?.(travel));
  }, [draft]);

  const tryOut = async (replay?: Trial['replay']): Promise<void> => {
    focused.current = document.activeElement;
    // What was typed in the source a moment ago belongs in the playtest. Other edits are in the pack already.
    if (!draft.isPackCurrent.peek()) await draft.recheck();
    const latest = draft.pack.peek();
    if (!latest || draft.broken.peek()) {
      report(`${describeBreak(draft)}, so it cannot be played. ${describeBlocker(draft)}`);
      return showBlocker();
    }
    beginTrial({ pack: latest, proof: latest.proofs[Math.min(index, latest.proofs.length - 1)], replay });
  };
  const watch = (title: string, moves: readonly Move[]): void => void tryOut({ title, moves });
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
      <div class="desk-holder" hidden={trial !== undefined}>
        <Screen class="desk" title={`${pack?.title ?? open.fileName} · Editor`}>
          <header class="top-bar">
            <Link class="button round" to={DRAFTS_ADDRESS} label="All drafts">
              <Icon name="left" />
            </Link>
            <div class="proof-title">
              <p class="eyebrow">
                <span class={`saving ${saving}`}>{SAVING[saving]}</span>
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
            <Button class="worded primary" label="Playtest" onPress={() => void tryOut()}>
              <Icon name="play" /> <span>Playtest</span> <kbd aria-hidden="true">P</kbd>
            </Button>
          </header>
          <div class="desk-grid" data-tab={tab}>
            <BoardPane draft={draft} index={index} paused={trial !== undefined} />
            <div class="desk-status">
              {draft.broken.value ? (
                <BrokenBar draft={draft} onShow={showBlocker} />
              ) : refused ? (
                <RefusedBar draft={draft} refused={refused} onShow={() => showField(refused.place)} />
              ) : (
                proof && <SolverBar draft={draft} index={index} proof={proof} onWatch={watch} />
              )}
            </div>
            {tab !== 'Board' && (
              <section class="desk-panel" aria-label={tab}>
                {tab === 'Proof' && proof && <ProofPanel key={index} draft={draft} index={index} />}
                {tab === 'Pack' && pack && (
                  <PackPanel draft={draft} pack={pack} index={index} onChoose={choose} />
                )}
                {tab === 'Nouns' && <PalettePanel draft={draft} />}
                {tab === 'Source' && (
                  <SourcePanel draft={draft} proofIndex={index} asked={asked} file={open.fileName} />
                )}
              </section>
            )}
            <nav class="desk-tabs" aria-label="Panels">
              {(Object.keys(TABS) as Panel[]).map((each) => (
                <button key={each} type="button" aria-pressed={each === tab} onClick={() => showPanel(each)}>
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
