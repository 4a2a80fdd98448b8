import { effect } from '@preact/signals';
import bundledPacks from 'virtual:bundled-packs';
import type { PackFile } from '../../save/installed-pack.ts';
import { HOME_ADDRESS, packAddress } from '../route.ts';
import { installedPacks, putPack, removePack } from '../state/installed-packs.ts';
import { navigate } from '../state/navigation.ts';
import { savesLoaded } from '../state/records.ts';
import { shelf } from '../state/shelf.ts';
import { dismiss, question, showToast } from '../ui/messages.ts';
import { SameIdDialog } from './same-id-dialog.tsx';

function installed(id: string): PackFile | undefined {
  return installedPacks.value.find(({ pack }) => pack.id === id);
}

export function openInstalled(id: string): void {
  const shelved = shelf.value.find((each) => each.packFile?.pack.id === id);
  if (shelved) navigate(packAddress(shelved.slug));
}

/** Until then, a stored pack could be replaced unasked. */
function whenSavesLoaded(): Promise<void> {
  return new Promise((resolve) => {
    effect(function () {
      if (!savesLoaded.value) return;
      this.dispose();
      resolve();
    });
  });
}

let lastQuestion: Promise<unknown> = Promise.resolve();

function ask(incoming: PackFile, present: PackFile['pack'], isBundled: boolean): Promise<boolean> {
  const pose = (resolve: (agreed: boolean) => void): void => {
    const answer = (agreed: boolean): void => {
      question.value = null;
      resolve(agreed);
    };
    question.value = (
      <SameIdDialog
        key={resolve}
        incoming={incoming}
        present={present}
        isBundled={isBundled}
        onAnswer={answer}
      />
    );
  };
  const answered = lastQuestion.then(() => new Promise(pose));
  lastQuestion = answered;
  return answered;
}

/** `expected` is what the undo takes away. Anything else there came later, and is not replaced unasked. */
function offerUndo(text: string, earlier: PackFile, expected?: PackFile): void {
  const { id } = earlier.pack;
  const perform = (): void => {
    if (installed(id)?.source === expected?.source) void putPack(earlier);
    else void installPack(earlier);
  };
  showToast({ id: `undo/${id}`, text, action: { label: 'Undo', perform }, lasting: true });
}

/**
 * Puts a pack on the shelf, asking first if its id is taken, unless that is the id which the player chose to
 * update. It resolves to false if they decline.
 */
export async function installPack(packFile: PackFile, updating?: string): Promise<boolean> {
  await whenSavesLoaded();
  const { id, title } = packFile.pack;
  const added = installed(id)?.pack;
  const present = added ?? bundledPacks.find((pack) => pack.id === id);
  if (present && id !== updating && !(await ask(packFile, present, !added))) return false;

  const earlier = installed(id);
  await putPack(packFile);
  dismiss(`added/${id}`);
  if (earlier) offerUndo(`“${title}” was updated.`, earlier, packFile);
  else showToast({ id: `added/${id}`, text: `“${title}” was added to your packs.` });
  return true;
}

export async function uninstallPack(packFile: PackFile): Promise<void> {
  const { id, title } = packFile.pack;
  navigate(HOME_ADDRESS);
  dismiss(`added/${id}`);
  await removePack(id);
  offerUndo(`“${title}” was removed.`, packFile);
}
