import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeUnplayable } from '../../editor/draft/faults.ts';
import { type Trial, trialOf } from '../../editor/draft/trial.ts';
import { type MapWarning, warningsOn } from '../../editor/findings/map-findings.ts';
import type { OpenDraft } from '../../editor/saving/open-draft.ts';
import { boardAt } from '../../pack/edit/board-index.ts';
import { NO_OUTCOMES } from '../../pack/world/outcomes.ts';
import { ExportDialog } from '../features/editor/export/export-dialog.tsx';
import { PackPanel } from '../features/editor/forms/pack-panel.tsx';
import { ProofPanel } from '../features/editor/forms/proof-panel.tsx';
import { EditorHeader } from '../features/editor/frame/editor-header.tsx';
import { PanelTabs } from '../features/editor/frame/panel-tabs.tsx';
import { useEditorKeys } from '../features/editor/frame/use-editor-keys.ts';
import { useOpenDraft } from '../features/editor/frame/use-open-draft.ts';
import { type Panels, usePanels } from '../features/editor/frame/use-panels.ts';
import { NounsPanel } from '../features/editor/nouns/nouns-panel.tsx';
import { BoardPanel } from '../features/editor/painting/board-panel.tsx';
import { useReportRefusal } from '../features/editor/report-refusal.ts';
import { DraftStatus } from '../features/editor/status/draft-status.tsx';
import { useMapWarnings } from '../features/editor/status/use-map-warnings.ts';
import { TrialView } from '../features/editor/trial/trial-view.tsx';
import { useTrial } from '../features/editor/trial/use-trial.ts';
import { WordsPanel } from '../features/editor/words/words-panel.tsx';
import { onDemand } from '../platform/on-demand.ts';
import { Loaded } from '../ui/loaded.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { Screen } from '../ui/screen.tsx';
import { useMusic } from '../ui/use-music.ts';
import './editor-page.css';

const sourcePanel = onDemand(() => import('../features/editor/source/source-panel.tsx'));

interface SidePanelProps {
  open: OpenDraft;
  panels: Panels;
  warnings: readonly MapWarning[];
}

/** Any panel but the board's, which is always there. */
function SidePanel({ open, panels, warnings }: SidePanelProps): VNode {
  const { draft } = open;
  const { index, panel } = panels;
  const pack = draft.pack.value;
  return (
    <section class="editor-panel" aria-label={panels.titleOf(panel)}>
      {panel === 'Proof' && pack && <ProofPanel key={index} draft={draft} pack={pack} index={index} />}
      {panel === 'Pack' && pack && (
        <PackPanel draft={draft} pack={pack} index={index} warnings={warnings} onChoose={panels.showBoard} />
      )}
      {panel === 'Nouns' && pack && <NounsPanel draft={draft} palette={pack.palette} />}
      {panel === 'Words' && pack && <WordsPanel draft={draft} pack={pack} />}
      {panel === 'Source' && (
        <Loaded part={sourcePanel}>
          {({ SourcePanel }) => (
            <SourcePanel draft={draft} index={index} problem={panels.problem} file={open.fileName} />
          )}
        </Loaded>
      )}
    </section>
  );
}

function Editor({ open }: { open: OpenDraft }): VNode {
  const reportRefusal = useReportRefusal();
  const { draft } = open;
  const panels = usePanels(draft);
  const { index, panel } = panels;
  const [isExporting, setExporting] = useState(false);
  const { trial, beginTrial, endTrial } = useTrial();
  const isInTrial = trial !== undefined;
  useMusic(!isInTrial && 'silence');
  const [chosen] = useState(() => signal(NO_OUTCOMES));
  const pack = draft.pack.value;
  const warnings = useMapWarnings(draft);
  const ownWarnings = pack ? warningsOn(pack, boardAt(pack, index).id, warnings) : [];
  const focused = useRef<Element>(null);

  const tryOut = async (replay?: Trial['replay']): Promise<void> => {
    focused.current = document.activeElement;
    // What was typed in the source a moment ago belongs in the playtest. Other edits are in the pack already.
    if (!draft.isPackCurrent.peek()) await draft.recheck();
    const next = trialOf(draft, index, replay);
    if (next) return beginTrial(next);
    reportRefusal(describeUnplayable(draft.lastCheck.peek()));
    panels.showBlocker();
  };
  useLayoutEffect(() => {
    if (!trial && focused.current instanceof HTMLElement) focused.current.focus();
  }, [trial]);
  useEditorKeys(isInTrial, (action) => {
    if (action === 'playtest') return isInTrial ? endTrial() : void tryOut();
    if (!isInTrial) draft[action]();
  });

  return (
    <>
      {trial && <TrialView draft={draft} trial={trial} chosen={chosen} onLeave={endTrial} />}
      {/* Hidden rather than removed, so that the tool, the selection and the caret are as they were. */}
      <div class="editor-holder" hidden={isInTrial}>
        <Screen class="editor" title={`${pack?.title ?? open.fileName} · Editor`}>
          <EditorHeader
            open={open}
            index={index}
            onExport={() => setExporting(true)}
            onPlaytest={() => void tryOut()}
          />
          <div class="editor-grid" data-panel={panel}>
            <BoardPanel
              draft={draft}
              index={index}
              flagged={ownWarnings.flatMap(({ cell }) => cell ?? [])}
              paused={isInTrial}
            />
            <div class="editor-status">
              <DraftStatus
                draft={draft}
                index={index}
                warnings={ownWarnings}
                onShowBlocker={panels.showBlocker}
                onShowField={panels.showField}
                onWatch={(replay) => void tryOut(replay)}
              />
            </div>
            {panel !== 'Board' && <SidePanel open={open} panels={panels} warnings={warnings} />}
            <PanelTabs shown={panel} titleOf={panels.titleOf} onChoose={panels.showPanel} />
          </div>
        </Screen>
      </div>
      {isExporting && <ExportDialog open={open} index={index} onClose={() => setExporting(false)} />}
    </>
  );
}

export function EditorPage({ name }: { name: string }): VNode {
  const open = useOpenDraft(name);
  if (open === 'missing') {
    return (
      <MessageScreen title="No such draft">
        A draft stays in the browser where it was made. This one is not here, or was deleted.
      </MessageScreen>
    );
  }
  if (open === 'opening') {
    return (
      <Screen class="message-screen" title="Editor">
        <p role="status">Opening the draft…</p>
      </Screen>
    );
  }
  return <Editor open={open} />;
}
