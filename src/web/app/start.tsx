import type { ReadonlySignal } from '@preact/signals';
import { options, render, type VNode } from 'preact';
import { followAppearance } from '../platform/appearance.ts';
import type { ArtSource } from '../platform/graphics/emoji-art.ts';
import { startGraphics } from '../platform/graphics/graphics.ts';
import { Input } from '../platform/input/input.ts';
import { Messages } from '../platform/messages.ts';
import { Navigation } from '../platform/navigation.ts';
import type { Edition, Services } from '../platform/services.ts';
import { savedProgress } from '../platform/shelf/progress.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Sound } from '../platform/sound/sound.ts';
import { openStorage } from '../platform/storage/browser.ts';
import type { Saves } from '../platform/storage/saves.ts';
import { TranslationGuard } from '../ui/translation.ts';
import { ServicesContext } from '../ui/use-services.ts';

/** What the game and an exported page each bring. */
interface Parts {
  readonly edition: Edition;
  readonly art: ArtSource;
  readonly shelf: (saves: Saves) => ReadonlySignal<readonly ShelvedPack[]>;
  readonly view: VNode;
}

function buildServices({ edition, art, shelf: makeShelf }: Parts): Services {
  const messages = new Messages();
  const { saves, settings } = openStorage();
  const shelf = makeShelf(saves);
  const kept = new Map<unknown, unknown>();
  const services: Services = {
    edition,
    navigation: new Navigation(),
    messages,
    saves,
    settings,
    ...followAppearance(settings.current),
    shelf,
    ...savedProgress(saves, shelf),
    input: new Input(settings.current, messages.showLoadFailure),
    sound: new Sound(settings.current),
    ...startGraphics(art),
    once<State>(make: (services: Services) => State): State {
      if (!kept.has(make)) kept.set(make, make(services));
      return kept.get(make) as State;
    },
  };
  return services;
}

/** The board and the buttons cancel the press that would move the focus, and so also its move into a frame. */
function takeKeyboard(): void {
  if (!document.hasFocus()) window.focus();
}

/** Builds the services and shows the view with them. */
export function start(parts: Parts): Services {
  const services = buildServices(parts);
  const root = document.getElementById('app')!;
  root.replaceChildren();
  const guard = new TranslationGuard(root);
  options.debounceRendering = (renderQueued) => queueMicrotask(() => guard.draw(renderQueued));
  guard.draw(() =>
    render(<ServicesContext.Provider value={services}>{parts.view}</ServicesContext.Provider>, root),
  );
  // A finger's press counts as a gesture only once it has lifted.
  for (const type of ['pointerdown', 'pointerup']) addEventListener(type, takeKeyboard, { capture: true });
  return services;
}
