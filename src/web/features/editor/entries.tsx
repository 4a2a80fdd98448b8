// The ways into the editor. Only this file of it is in the game's first load.
import type { VNode } from 'preact';
import type { PackFile } from '../../../save/installed-pack.ts';
import { DRAFTS_ADDRESS } from '../../platform/route.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import type { Session } from '../../../play/session.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Services } from '../../platform/services.ts';
import { useServices } from '../../ui/use-services.ts';

const start = onDemand(() => import('./start.ts'));

export function editFile(services: Services, packFile: PackFile): void {
  start
    .load()
    .then(({ startFromPack }) => startFromPack(services, packFile), services.messages.showLoadFailure);
}

export function openInEditor(services: Services, files: readonly File[]): void {
  start
    .load()
    .then(({ startFromFiles }) => startFromFiles(services, files), services.messages.showLoadFailure);
}

export function EditCopyButton({ session: { pack, proof } }: { session: Session }): VNode {
  const services = useServices();
  const edit = (): void => {
    start
      .load()
      .then(({ startFromProof }) => startFromProof(services, pack, proof), services.messages.showLoadFailure);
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
