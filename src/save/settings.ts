import { fieldsOf, type RecordFormat } from './record.ts';

export interface Settings {
  readonly theme: 'dark' | 'light' | 'system';
  readonly motion: 'system' | 'reduced' | 'full';
  readonly markYouHeading: boolean;
}

export interface StoredSettings extends Settings {
  readonly format: 1;
}

/** The key of the settings in a backup, and when they are set aside. */
export const SETTINGS_KEY = 'settings';

/** What each setting may be. The first value is its default. */
const CHOICES: { readonly [Name in keyof Settings]: readonly Settings[Name][] } = {
  theme: ['dark', 'light', 'system'],
  motion: ['system', 'reduced', 'full'],
  markYouHeading: [false, true],
};

const NAMES = Object.keys(CHOICES) as (keyof Settings)[];

function build(choose: (name: keyof Settings) => unknown): StoredSettings {
  return { format: 1, ...Object.fromEntries(NAMES.map((name) => [name, choose(name)])) } as StoredSettings;
}

function isChoice(name: keyof Settings, value: unknown): boolean {
  return CHOICES[name].some((choice) => choice === value);
}

/** What can be used of a record. A setting that is absent or unreadable takes its default. */
export function salvageSettings(record: unknown): StoredSettings {
  const fields = fieldsOf(record);
  return build((name) =>
    fields['format'] === 1 && isChoice(name, fields[name]) ? fields[name] : CHOICES[name][0],
  );
}

export const settingsFormat: RecordFormat<StoredSettings> = {
  version: 1,
  parse(record) {
    const { format, ...fields } = fieldsOf(record);
    const isKnown = ([name, value]: [string, unknown]): boolean =>
      NAMES.some((known) => known === name && isChoice(known, value));
    return format === 1 && Object.entries(fields).every(isKnown) ? salvageSettings(record) : null;
  },
  prefer: (ours, theirs) => build((name) => (ours[name] === CHOICES[name][0] ? theirs[name] : ours[name])),
};
