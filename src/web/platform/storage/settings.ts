import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { asideEntry, faultOf } from '../../../save/aside.ts';
import {
  salvageSettings,
  type Settings,
  SETTINGS_KEY,
  settingsFormat,
  type StoredSettings,
} from '../../../save/settings.ts';
import type { Saves } from './saves.ts';

/** One stored text. Either call may throw, where the browser refuses. */
export interface TextSlot {
  read(): string | null;
  write(text: string): void;
}

/** The player's settings. A change shows at once, even if it cannot be stored. */
export class SettingsStore {
  readonly current: ReadonlySignal<Settings>;
  readonly #current: Signal<StoredSettings>;
  readonly #saves: Saves;
  readonly #slot: TextSlot;

  constructor(saves: Saves, slot: TextSlot) {
    this.#saves = saves;
    this.#slot = slot;
    this.current = this.#current = signal(this.stored());
  }

  /** What a reload would find. */
  stored(): StoredSettings {
    return salvageSettings(this.#record());
  }

  /** Shows what another tab has stored. */
  refresh(): void {
    this.#current.value = this.stored();
  }

  /** If the stored settings cannot be read whole, sets them aside and stores what was salvaged. */
  async repair(): Promise<void> {
    if (this.#unreadableRecord() !== undefined) await this.#store();
  }

  /** Resolves to whether they were stored. */
  replace(all: Settings): Promise<boolean> {
    this.#current.value = { format: 1, ...all };
    return this.#store();
  }

  change(change: Partial<Settings>): void {
    void this.replace({ ...this.#current.value, ...change });
  }

  /** Undefined if nothing is stored, and the text itself if it is not JSON. */
  #record(): unknown {
    let text: string | undefined;
    try {
      text = this.#slot.read() ?? undefined;
      return text && JSON.parse(text);
    } catch {
      return text;
    }
  }

  #unreadableRecord(): unknown {
    const record = this.#record();
    return settingsFormat.parse(record) ? undefined : record;
  }

  /** Stored settings that cannot be read are replaced only once they are safely set aside. */
  async #store(): Promise<boolean> {
    const saves = this.#saves;
    const unreadable = this.#unreadableRecord();
    if (unreadable !== undefined) {
      const fault = faultOf(unreadable, settingsFormat.version);
      if (!(await saves.records.write(new Map([asideEntry(SETTINGS_KEY, unreadable, fault)])))) return false;
      saves.report(fault);
    }
    try {
      this.#slot.write(JSON.stringify(this.#current.value));
      return true;
    } catch (error) {
      saves.reportFailure(error);
      return false;
    }
  }
}
