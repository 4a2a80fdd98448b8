// The ways into the editor. Only this file of it is in the game's first load.
import type { VNode } from 'preact';
import type { Pack } from '../../../pack/types.ts';
import type { Session } from '../../../play/session.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { DRAFTS_ADDRESS } from '../../platform/route.ts';
import type { Services } from '../../platform/services.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Button } from '../../ui/button.tsx';
import { ActionCard } from '../../ui/card.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import type { Entries } from '../mods/offers.ts';

const start = onDemand(() => import('./start.ts'));

function withStart({ messages }: Services, work: (loaded: typeof import('./start.ts')) => unknown): void {
  start.load().then(work, messages.showLoadFailure);
}

export function editFile(services: Services, packFile: PackFile): void {
  withStart(services, ({ startFromPack }) => startFromPack(services, packFile));
}

export function openInEditor(services: Services, files: readonly File[], entries?: Entries): void {
  withStart(services, ({ startFromFiles }) => startFromFiles(services, files, entries));
}

function CopyButton({
  work,
}: {
  work: (loaded: typeof import('./start.ts'), services: Services) => void;
}): VNode {
  const services = useServices();
  return (
    <Button
      class="round"
      label="Edit a copy"
      onPress={() => withStart(services, (loaded) => work(loaded, services))}
    >
      <Icon name="pencil" />
    </Button>
  );
}

export function EditCopyButton({ session: { pack, proof } }: { session: Session }): VNode {
  return <CopyButton work={({ startFromProof }, services) => startFromProof(services, pack, proof)} />;
}

export function EditMapButton({
  shelved,
  pack,
  id,
}: {
  shelved: ShelvedPack;
  pack: Pack;
  id: string;
}): VNode {
  return (
    <CopyButton work={({ startFromMap }, services) => startFromMap(services, pack, shelved.packFile, id)} />
  );
}

export function EditorCard(): VNode {
  return (
    <ActionCard
      icon="pencil"
      title="Make a pack"
      detail="Paint your own proofs in the editor."
      to={DRAFTS_ADDRESS}
    />
  );
}
