// The ways into the editor. Only this file of it is in the game's first load.
import type { VNode } from 'preact';
import type { Pack, Proof } from '../../../pack/types.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import { DRAFTS_ADDRESS } from '../../platform/route.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { showLoadFailure } from '../../platform/messages.ts';

export function editFile(packFile: PackFile): void {
  import('./start.ts').then(({ startFromPack }) => startFromPack(packFile), showLoadFailure);
}

export function openInEditor(files: readonly File[]): void {
  import('./start.ts').then(({ startFromFiles }) => startFromFiles(files), showLoadFailure);
}

export function EditCopyButton({ pack, proof }: { pack: Pack; proof: Proof }): VNode {
  const edit = (): void => {
    import('./start.ts').then(({ startFromProof }) => startFromProof(pack, proof), showLoadFailure);
  };
  return (
    <Button class="round" label="Edit a copy" onPress={edit}>
      <Icon name="pencil" />
    </Button>
  );
}

export function EditorCard(): VNode {
  return (
    <Link class="card add-card" to={DRAFTS_ADDRESS}>
      <span class="badge">
        <Icon name="pencil" />
      </span>
      <b>Make a pack</b>
      <small>Paint your own proofs in the editor.</small>
    </Link>
  );
}
