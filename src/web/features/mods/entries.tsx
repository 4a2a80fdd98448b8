// The ways to add and remove a pack. Only this file of the feature is in the game's first load.
import type { VNode } from 'preact';
import type { PackFile } from '../../../save/installed-pack.ts';
import { chooseFiles } from '../../platform/files.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Services } from '../../platform/services.ts';
import { ActionCard } from '../../ui/card.tsx';
import { useLoadedDialog } from '../../ui/dialog.tsx';
import { useServices } from '../../ui/use-services.ts';
import type { Entries } from './offers.ts';

const adding = onDemand(() => import('./add-files.ts'));
const babaChooser = onDemand(() => import('./baba-chooser.tsx'));
const installing = onDemand(() => import('./installer.tsx'));

/** `updating` is the name of a pack to replace unasked. */
export function addPackFiles(
  services: Services,
  files: readonly File[],
  updating?: string,
  entries?: Entries,
): void {
  adding
    .load()
    .then(({ addFiles }) => addFiles(services, files, updating, entries), services.messages.showLoadFailure);
}

export function choosePackFiles(services: Services, updating?: string): void {
  chooseFiles(true, (files) => addPackFiles(services, files, updating));
}

/** Resolves to whether the pack was added and will outlast this tab. It rejects if its code does not come. */
export async function storePackFile(services: Services, file: File): Promise<boolean> {
  const name = await (await adding.load()).addFile(services, file);
  return name !== undefined && !services.saves.collection('packs').refused.value.has(name);
}

export function removePack(services: Services, name: string, packFile: PackFile): void {
  installing
    .load()
    .then(
      ({ installer }) => services.once(installer).uninstall(name, packFile),
      services.messages.showLoadFailure,
    );
}

export function AddPackCard(): VNode {
  const services = useServices();
  return (
    <ActionCard
      icon="plus"
      title="Add a pack"
      detail="Choose a .cjs or .json file, or drop it anywhere."
      onPress={() => choosePackFiles(services)}
    />
  );
}

export function BabaCard(): VNode {
  const services = useServices();
  const title = 'Baba Is You packs';
  const { open, dialog } = useLoadedDialog({
    title,
    what: 'The importer',
    code: babaChooser,
    content: ({ BabaChooser }, close) => (
      <BabaChooser
        onChoose={(files) => {
          close();
          addPackFiles(services, files);
        }}
      />
    ),
  });
  return (
    <>
      <ActionCard icon="upload" title={title} detail="Play one from its zip or folder." onPress={open} />
      {dialog}
    </>
  );
}
