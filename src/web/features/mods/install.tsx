import { effect } from '@preact/signals';
import bundledPacks from 'virtual:bundled-packs';
import type { PackFile } from '../../../save/installed-pack.ts';
import { familyOf } from '../../../save/pack-names.ts';
import { areVersions, nameForNew, playedBoards, rivalOf, underName } from '../../../save/same-pack.ts';
import { HOME_ADDRESS, packAddress } from '../../platform/route.ts';
import { installedPacks, putPack, removePack } from '../../platform/shelf/installed-packs.ts';
import { navigate } from '../../platform/navigation.ts';
import { records, savesLoaded } from '../../platform/storage/records.ts';
import { shelf } from '../../platform/shelf/shelf.ts';
import { dismiss, question, showToast } from '../../platform/messages.ts';
import { type Answer, type Clash, SameIdDialog } from './same-id-dialog.tsx';

function installed(name: string | undefined): PackFile | undefined {
  return name === undefined ? undefined : installedPacks.value.get(name);
}

export function openInstalled(name: string): void {
  const shelved = shelf.value.find((each) => each.packFile && each.name === name);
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

function ask(incoming: PackFile, present: PackFile['pack'], clash: Clash): Promise<Answer> {
  return new Promise((resolve) => {
    const answer = (given: Answer): void => {
      question.value = null;
      resolve(given);
    };
    question.value = (
      <SameIdDialog key={resolve} incoming={incoming} present={present} clash={clash} onAnswer={answer} />
    );
  });
}

interface Named {
  readonly name: string;
  readonly packFile: PackFile;
}

/** `later` is what the undo takes away. Anything else in the way came afterwards, and is not replaced unasked. */
function offerUndo(text: string, earlier: Named, later?: Named): void {
  const perform = (): void => {
    const isUntouched = later && installed(later.name)?.source === later.packFile.source;
    const isFree = !installed(earlier.name) || (isUntouched && later.name === earlier.name);
    if (!isFree) return void installPack(earlier.packFile);
    void putPack(earlier.name, earlier.packFile);
    if (isUntouched && later.name !== earlier.name) void removePack(later.name);
  };
  showToast({ id: `undo/${earlier.name}`, text, action: { label: 'Undo', perform }, lasting: true });
}

/** What becomes of the pack that is in the way. One that is `updated` passes its name and its progress on. */
type Plan = { readonly kind: 'added' } | { readonly kind: 'updated' | 'replaced'; readonly earlier: Named };

async function plan(incoming: PackFile, updating?: string): Promise<Plan | undefined> {
  const chosen = installed(updating);
  const isChosen = chosen && familyOf(chosen.pack) === familyOf(incoming.pack);
  const name = isChosen ? updating : rivalOf(incoming, installedPacks.value);
  const packFile = installed(name);
  if (name === undefined || !packFile) {
    const bundled = bundledPacks.find(({ id }) => id === incoming.pack.id);
    return bundled && (await ask(incoming, bundled, 'bundled')) === 'cancel' ? undefined : { kind: 'added' };
  }
  const earlier = { name, packFile };
  const isVersion = areVersions(packFile, incoming);
  // Update is the player's word that it is the same pack, unless even the title says otherwise.
  if (isChosen && (isVersion || packFile.pack.title === incoming.pack.title))
    return { kind: 'updated', earlier };
  const answer = await ask(incoming, packFile.pack, isVersion ? 'version' : 'different');
  if (answer === 'cancel') return undefined;
  return answer === 'both' ? { kind: 'added' } : { kind: isVersion ? 'updated' : 'replaced', earlier };
}

async function install(incoming: PackFile, updating?: string): Promise<string | undefined> {
  await whenSavesLoaded();
  await records.recover();
  const planned = await plan(incoming, updating);
  if (!planned) return undefined;
  const name =
    planned.kind === 'updated'
      ? planned.earlier.name
      : nameForNew(incoming, playedBoards(records.shown()), (other) => installedPacks.value.has(other));
  const packFile = underName(name, incoming);
  const { title } = packFile.pack;
  await putPack(name, packFile);
  dismiss(`added/${name}`);
  if (planned.kind === 'added') {
    showToast({ id: `added/${name}`, text: `“${title}” was added to your packs.` });
    return name;
  }
  const { kind, earlier } = planned;
  dismiss(`added/${earlier.name}`);
  if (kind === 'replaced') await removePack(earlier.name);
  const text =
    kind === 'updated' ? `“${title}” was updated.` : `“${title}” replaced “${earlier.packFile.pack.title}”.`;
  offerUndo(text, earlier, { name, packFile });
  return name;
}

let lastInstall: Promise<unknown> = Promise.resolve();

/**
 * Puts a pack on the shelf, asking first if its id is taken, unless by the pack whose name is `updating`.
 * It resolves to the pack's name, or to undefined if the player declines.
 */
export function installPack(packFile: PackFile, updating?: string): Promise<string | undefined> {
  // One at a time, so that each question is about the shelf as it is.
  const installing = lastInstall.then(() => install(packFile, updating));
  lastInstall = installing.catch(() => {});
  return installing;
}

export async function uninstallPack(name: string, packFile: PackFile): Promise<void> {
  navigate(HOME_ADDRESS);
  dismiss(`added/${name}`);
  await removePack(name);
  offerUndo(`“${packFile.pack.title}” was removed.`, { name, packFile });
}
