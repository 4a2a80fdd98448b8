import type { VNode } from 'preact';
import type { Pack } from '../../pack/types.ts';
import { editFile } from '../features/editor/entries.tsx';
import { choosePackFiles, removePack } from '../features/mods/entries.tsx';
import { exportAsPage, SharePackButton } from '../features/share/entries.tsx';
import { download } from '../platform/files.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { useServices } from '../ui/use-services.ts';
import './pack-actions.css';

export function PackActions({ shelved, pack }: { shelved: ShelvedPack; pack: Pack }): VNode {
  const services = useServices();
  const { name, packFile } = shelved;
  return (
    <div class="pack-actions">
      <SharePackButton pack={pack} />
      <Button onPress={() => exportAsPage(services, pack)}>
        <Icon name="page" /> Export as a page
      </Button>
      {packFile && (
        <>
          <Button onPress={() => download(packFile.file, packFile.source, 'application/octet-stream')}>
            <Icon name="download" /> Export the file
          </Button>
          <Button onPress={() => editFile(services, packFile)}>
            <Icon name="pencil" /> Edit a copy
          </Button>
          <Button onPress={() => choosePackFiles(services, name)}>
            <Icon name="upload" /> Update
          </Button>
          <Button onPress={() => removePack(services, name, packFile)}>
            <Icon name="bin" /> Remove
          </Button>
        </>
      )}
    </div>
  );
}
