import { effect } from '@preact/signals';
import bundledPacks from 'virtual:bundled-packs';
import { unfoldPack } from '../../../save/folded-pack.ts';
import type { InstalledPack, PackFile } from '../../../save/installed-pack.ts';
import { makeInstalledPack } from '../../../save/make-installed-pack.ts';
import { familyOf } from '../../../save/pack-names.ts';
import { areVersions, nameForNew, playedBoards, rivalOf, underName } from '../../../save/same-pack.ts';
import type { Messages } from '../../platform/messages.ts';
import { HOME_ADDRESS } from '../../platform/route.ts';
import type { Services } from '../../platform/services.ts';
import { byTitle } from '../../platform/shelf/shelf.ts';
import type { Collection } from '../../platform/storage/record-store.ts';
import { asker } from './ask.ts';
import { type Answer, type Clash, SameIdDialog } from './same-id-dialog.tsx';

interface Named {
  readonly name: string;
  readonly packFile: PackFile;
}

/** What becomes of the pack that is in the way. One that is `updated` passes its name and its progress on. */
type Plan = { readonly kind: 'added' } | { readonly kind: 'updated' | 'replaced'; readonly earlier: Named };

/** Puts packs on the shelf and takes them off, asking where one is in the way and offering to undo. */
class Installer {
  readonly #services: Services;
  readonly #messages: Messages;
  readonly #packs: Collection<InstalledPack>;
  #lastInstall: Promise<unknown> = Promise.resolve();

  constructor(services: Services) {
    this.#services = services;
    this.#messages = services.messages;
    this.#packs = services.saves.collection('packs');
  }

  /**
   * Asks first if the pack's id is taken, unless by the pack whose name is `updating`.
   * It resolves to the pack's name, or to undefined if the player declines.
   */
  install(packFile: PackFile, updating?: string): Promise<string | undefined> {
    // One at a time, so that each question is about the shelf as it is.
    const installing = this.#lastInstall.then(() => this.#install(packFile, updating));
    this.#lastInstall = installing.catch(() => {});
    return installing;
  }

  /** The pack's wins and attempts stay, so putting it back undoes this. */
  async uninstall(name: string, packFile: PackFile): Promise<void> {
    this.#services.navigation.go(HOME_ADDRESS);
    this.#messages.dismiss(`added/${name}`);
    await this.#packs.remove(name);
    this.#offerUndo(`“${packFile.pack.title}” was removed.`, { name, packFile });
  }

  #installed(name: string | undefined): PackFile | undefined {
    return name === undefined ? undefined : this.#packs.byName.value.get(name);
  }

  /** Until then, a stored pack could be replaced unasked. */
  #whenSavesLoaded(): Promise<void> {
    const { loaded } = this.#services.saves;
    return new Promise((resolve) => {
      effect(function () {
        if (!loaded.value) return;
        this.dispose();
        resolve();
      });
    });
  }

  #ask(incoming: PackFile, present: PackFile['pack'], clash: Clash): Promise<Answer> {
    return this.#services.once(asker)((answer) => (
      <SameIdDialog key={answer} incoming={incoming} present={present} clash={clash} onAnswer={answer} />
    ));
  }

  /** `later` is what the undo takes away. Anything else in the way came afterwards, and is not replaced unasked. */
  #offerUndo(text: string, earlier: Named, later?: Named): void {
    const perform = (): void => {
      const isUntouched = later && this.#installed(later.name)?.source === later.packFile.source;
      const isFree = !this.#installed(earlier.name) || (isUntouched && later.name === earlier.name);
      if (!isFree) return void this.install(earlier.packFile);
      void this.#put(earlier.name, earlier.packFile);
      if (isUntouched && later.name !== earlier.name) void this.#packs.remove(later.name);
    };
    this.#messages.showToast({
      id: `undo/${earlier.name}`,
      text,
      action: { label: 'Undo', perform },
      lasting: true,
    });
  }

  async #plan(incoming: PackFile, updating?: string): Promise<Plan | undefined> {
    const chosen = this.#installed(updating);
    const isChosen = chosen && familyOf(chosen.pack) === familyOf(incoming.pack);
    const name = isChosen ? updating : rivalOf(incoming, byTitle(this.#packs.byName.value));
    const packFile = this.#installed(name);
    if (name === undefined || !packFile) {
      const bundled = bundledPacks.find(({ id }) => id === incoming.pack.id);
      return bundled && (await this.#ask(incoming, unfoldPack(bundled), 'bundled')) === 'cancel'
        ? undefined
        : { kind: 'added' };
    }
    const earlier = { name, packFile };
    const isVersion = areVersions(packFile, incoming);
    // Update is the player's word that it is the same pack, unless even the title says otherwise.
    if (isChosen && (isVersion || packFile.pack.title === incoming.pack.title))
      return { kind: 'updated', earlier };
    const answer = await this.#ask(incoming, packFile.pack, isVersion ? 'version' : 'different');
    if (answer === 'cancel') return undefined;
    return answer === 'both' ? { kind: 'added' } : { kind: isVersion ? 'updated' : 'replaced', earlier };
  }

  async #install(incoming: PackFile, updating?: string): Promise<string | undefined> {
    const { records } = this.#services.saves;
    await this.#whenSavesLoaded();
    await records.recover();
    const planned = await this.#plan(incoming, updating);
    if (!planned) return undefined;
    const name =
      planned.kind === 'updated'
        ? planned.earlier.name
        : nameForNew(incoming, playedBoards(records.shown()), (other) => this.#packs.byName.value.has(other));
    const packFile = underName(name, incoming);
    const { title } = packFile.pack;
    await this.#put(name, packFile);
    this.#messages.dismiss(`added/${name}`);
    if (planned.kind === 'added') {
      this.#messages.showToast({ id: `added/${name}`, text: `“${title}” was added to your packs.` });
      return name;
    }
    const { kind, earlier } = planned;
    this.#messages.dismiss(`added/${earlier.name}`);
    if (kind === 'replaced') await this.#packs.remove(earlier.name);
    const [from, to] = [earlier.packFile.pack.version, packFile.pack.version];
    const versions = from && to && from !== to ? ` from version ${from} to ${to}` : '';
    const text =
      kind === 'updated'
        ? `“${title}” was updated${versions}.`
        : `“${title}” replaced “${earlier.packFile.pack.title}”.`;
    this.#offerUndo(text, earlier, { name, packFile });
    return name;
  }

  /** If it resolves to false, the pack lasts only as long as this tab. */
  #put(name: string, packFile: PackFile): Promise<boolean> {
    this.#services.saves.secure();
    return this.#packs.put(name, makeInstalledPack(packFile));
  }
}

/** For `Services.once`. */
export function installer(services: Services): Installer {
  return new Installer(services);
}
