import type { VNode } from 'preact';
import { chooseFiles } from '../../platform/files.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import './import-dialogs.css';

/** A browser's chooser takes files or a folder, never both. */
export function BabaChooser({ onChoose }: { onChoose: (files: File[]) => void }): VNode {
  return (
    <div class="importing">
      <p>
        Play a level pack made in Baba Is You. Choose its zip, its folder, or the .l and .ld files of one
        level. You can also drop them anywhere on the page.
      </p>
      <p class="aside">
        Nothing is uploaded, whatever your browser calls it. The art is MIAU’s, and the levels belong to their
        authors.
      </p>
      <div class="answers">
        <Button onPress={() => chooseFiles(true, onChoose, { webkitdirectory: true })}>
          Choose a folder
        </Button>
        <Button class="primary" onPress={() => chooseFiles(true, onChoose)}>
          <Icon name="plus" /> Choose a zip or files
        </Button>
      </div>
    </div>
  );
}
