import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import type { Problem } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { useServices } from '../../../ui/use-services.ts';
import { useReportRefusal } from '../report-refusal.ts';
import { type CodeView, openCodeView } from './code-view.ts';
import './source-panel.css';

interface SourcePanelProps {
  readonly draft: Draft;
  readonly file: string;
  /** The board to scroll to. */
  readonly index: number;
  /** A problem to scroll to instead. Each new object scrolls again. */
  readonly problem?: Problem;
}

/** The draft's text, to be typed in. */
export function SourcePanel({ draft, file, index, problem }: SourcePanelProps): VNode {
  const { messages } = useServices();
  const reportRefusal = useReportRefusal();
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<CodeView>();
  useEffect(() => {
    const opened = openCodeView(host.current!, draft);
    setView(opened);
    return () => opened.close();
  }, [draft]);

  const loaded = draft.pack.value !== null;
  // This comes first, since it takes the focus, and a view with the focus stays where it is.
  useEffect(() => problem && view?.showProblem(problem), [view, problem]);
  useEffect(() => view?.showBoard(index), [view, index, loaded]);

  const makePlain = (): void => {
    const before = draft.source.peek();
    if (!reportRefusal(draft.makePlain())) return;
    const text =
      draft.source.peek() === before
        ? 'The source is plain already.'
        : 'The pack is written out without code or comments. Undo brings them back.';
    messages.showToast({ id: 'plain', text });
  };
  return (
    <>
      <div class="source-pane" data-testid="source">
        {draft.needsPlain.value && (
          <p class="source-pane-offer">
            <span>A plain copy of the whole pack has no code or comments. Undo brings them back.</span>
            <Button onPress={() => reportRefusal(draft.makePlain())}>Make a plain copy</Button>
          </p>
        )}
        <div class="source-pane-host" ref={host} />
      </div>
      <footer class="source-foot">
        {file}
        <Button idle={draft.broken.value} onPress={makePlain}>
          Make a plain copy
        </Button>
      </footer>
    </>
  );
}
