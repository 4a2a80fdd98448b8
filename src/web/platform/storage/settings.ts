import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { asideEntry, faultOf } from '../../../save/aside.ts';
import { salvageSettings, type Settings, SETTINGS_KEY, settingsFormat } from '../../../save/settings.ts';
import { records } from './records.ts';
import { reportFailure, reportTrouble } from './storage-notices.ts';

// Settings are in localStorage because the first frame needs the theme, and IndexedDB answers later.
const KEY = 'miau:settings';

/** Undefined if nothing is stored, and the text itself if it is not JSON. */
function storedRecord(): unknown {
  let text: string | undefined;
  try {
    text = localStorage.getItem(KEY) ?? undefined;
    return text && JSON.parse(text);
  } catch {
    return text;
  }
}

function unreadableRecord(): unknown {
  const record = storedRecord();
  return settingsFormat.parse(record) ? undefined : record;
}

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

const systemIsLight = mediaSignal('(prefers-color-scheme: light)');
const systemReducesMotion = mediaSignal('(prefers-reduced-motion: reduce)');
const current = signal(salvageSettings(storedRecord()));

addEventListener('storage', (event) => {
  if (event.key === KEY) current.value = salvageSettings(storedRecord());
});

export const settings: ReadonlySignal<Settings> = current;

export const theme = computed((): 'dark' | 'light' => {
  const chosen = current.value.theme;
  if (chosen !== 'system') return chosen;
  return systemIsLight.value ? 'light' : 'dark';
});

export const reducedMotion = computed((): boolean => {
  const chosen = current.value.motion;
  return chosen === 'system' ? systemReducesMotion.value : chosen === 'reduced';
});

/** Stored settings that cannot be read are replaced only once they are safely set aside. */
async function store(): Promise<boolean> {
  const unreadable = unreadableRecord();
  if (unreadable !== undefined) {
    const fault = faultOf(unreadable, settingsFormat.version);
    if (!(await records.write(new Map([asideEntry(SETTINGS_KEY, unreadable, fault)])))) return false;
    reportTrouble(fault);
  }
  try {
    localStorage.setItem(KEY, JSON.stringify(current.value));
    return true;
  } catch (error) {
    reportFailure(error);
    return false;
  }
}

if (unreadableRecord() !== undefined) void store();

/** What a reload would find. */
export function storedSettings(): Settings {
  return salvageSettings(storedRecord());
}

/** Resolves to whether they were stored. */
export function replaceSettings(all: Settings): Promise<boolean> {
  current.value = { format: 1, ...all };
  return store();
}

export function changeSettings(change: Partial<Settings>): void {
  void replaceSettings({ ...current.value, ...change });
}
