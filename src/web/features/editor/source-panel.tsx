import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { showToast } from '../../platform/messages.ts';
import { report } from './report.ts';
import { SourcePane, type SourcePaneProps } from './source/source-pane.tsx';

export function SourcePanel({ file, ...pane }: SourcePaneProps & { file: string }): VNode {
  const { draft } = pane;
  const makePlain = (): void => {
    const before = draft.source.peek();
    if (!report(draft.makePlain())) return;
    const text =
      draft.source.peek() === before
        ? 'The source is plain already.'
        : 'The pack is written out without code or comments. Undo brings them back.';
    showToast({ id: 'plain', text });
  };
  return (
    <>
      <SourcePane {...pane} />
      <footer class="source-foot">
        {file}
        <Button idle={draft.broken.value} onPress={makePlain}>
          Make a plain copy
        </Button>
      </footer>
    </>
  );
}
