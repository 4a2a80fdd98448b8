import type { ReadonlySignal } from '@preact/signals';
import type { PackChecks } from '../../save/merge.ts';
import type { Appearance } from './appearance.ts';
import type { Graphics } from './graphics/graphics.ts';
import type { Input } from './input/input.ts';
import type { Messages } from './messages.ts';
import type { Navigation } from './navigation.ts';
import type { SavedProgress } from './shelf/progress.ts';
import type { ShelvedPack } from './shelf/shelf.ts';
import type { Sound } from './sound/sound.ts';
import type { Saves } from './storage/saves.ts';
import type { SettingsStore } from './storage/settings.ts';

/** How the game and an exported page differ, for the parts that both have. */
export interface Edition {
  /** What a way to the home page is called. */
  readonly homeLabel: string;
  /** How the packs in a backup are treated. */
  readonly packChecks: PackChecks;
  /** Adds a pack as if its file had been chosen, and resolves to whether it is now stored. */
  readonly addPackFile?: (services: Services, file: File) => Promise<boolean>;
}

/** All that lasts as long as the tab. `app/` builds it, and a component reaches it through `useServices`. */
export interface Services extends Appearance, SavedProgress {
  readonly edition: Edition;
  readonly navigation: Navigation;
  readonly messages: Messages;
  readonly saves: Saves;
  readonly settings: SettingsStore;
  /** Every pack that can be played. */
  readonly shelf: ReadonlySignal<readonly ShelvedPack[]>;
  readonly input: Input;
  readonly sound: Sound;
  readonly graphics: Graphics;
  readonly coverGraphics: Graphics;
  /** For a feature's own lasting state. `make` runs the first time that it is given, and its result is kept. */
  readonly once: <State>(make: (services: Services) => State) => State;
}
