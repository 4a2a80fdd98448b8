import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import type { Draft } from '../draft.ts';
import { report } from '../report.ts';
import { type CodeView, openCodeView } from './code-view.ts';
import './source-pane.css';

export interface SourcePaneProps {
  readonly draft: Draft;
  /** The proof to scroll to. */
  readonly proofIndex: number;
  /** A problem to scroll to instead. Each new object scrolls again. */
  readonly asked?: Problem;
}

/** The draft's text, to be typed in. It fills the height that its parent gives it. */
export function SourcePane({ draft, proofIndex, asked }: SourcePaneProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<CodeView>();

  useEffect(() => {
    const opened = openCodeView(host.current!, draft);
    setView(opened);
    return () => opened.close();
  }, [draft]);

  const loaded = draft.pack.value !== null;
  // This comes first, since it takes the focus, and a view with the focus stays where it is.
  useEffect(() => asked && view?.showProblem(asked), [view, asked]);
  useEffect(() => view?.showProof(proofIndex), [view, proofIndex, loaded]);

  return (
    <div class="source-pane" data-testid="source">
      {draft.needsPlain.value && (
        <p class="source-pane-offer">
          <span>A plain copy of the whole pack has no code or comments. Undo brings them back.</span>
          <Button onPress={() => report(draft.makePlain())}>Make a plain copy</Button>
        </p>
      )}
      <div class="source-pane-host" ref={host} />
    </div>
  );
}
