import type { VNode } from 'preact';
import type { Pack } from '../../pack/types.ts';
import type { PackFile } from '../../save/installed-pack.ts';
import { editFile } from '../features/editor/entries.tsx';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../platform/files.ts';
import { Icon } from '../ui/icon.tsx';
import { showLoadFailure } from '../platform/messages.ts';
import { choosePackFiles } from '../features/mods/take-files.ts';

function exportPage(pack: Pack): void {
  import('../features/share/export-page.ts')
    .then(({ downloadPage }) => downloadPage(pack))
    .catch(showLoadFailure);
}

function remove(name: string, packFile: PackFile): void {
  import('../features/mods/install.tsx').then(
    ({ uninstallPack }) => uninstallPack(name, packFile),
    showLoadFailure,
  );
}

export function PackActions({ shelved: { pack, name, packFile } }: { shelved: ShelvedPack }): VNode {
  return (
    <div class="pack-actions">
      <Button onPress={() => exportPage(pack)}>
        <Icon name="page" /> Export as a page
      </Button>
      {packFile && (
        <>
          <Button onPress={() => download(packFile.file, packFile.source, 'application/octet-stream')}>
            <Icon name="download" /> Export the file
          </Button>
          <Button onPress={() => editFile(packFile)}>
            <Icon name="pencil" /> Edit a copy
          </Button>
          <Button onPress={() => choosePackFiles(name)}>
            <Icon name="upload" /> Update
          </Button>
          <Button onPress={() => remove(name, packFile)}>
            <Icon name="bin" /> Remove
          </Button>
        </>
      )}
    </div>
  );
}
