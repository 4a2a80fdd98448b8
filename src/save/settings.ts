import { fieldsOf, isSame, type RecordFormat } from './record.ts';

/** The actions that a player may give another key. */
export const REMAPPABLE = [
  'U',
  'D',
  'L',
  'R',
  'W',
  'undo',
  'redo',
  'reset',
  'hint',
  'look',
  "U'",
  "D'",
  "L'",
  "R'",
  'pause',
  'list',
] as const;

export type Remappable = (typeof REMAPPABLE)[number];

/** Each key is a `KeyboardEvent.key` in lower case. */
export type ChosenKeys = Readonly<Partial<Record<Remappable, string>>>;

export interface Settings {
  readonly theme: 'dark' | 'light' | 'system';
  readonly motion: 'system' | 'reduced' | 'full';
  readonly markYouHeading: boolean;
  /** Of the effects, from 0 to 1. */
  readonly volume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
  readonly showPad: boolean;
  /** Whether the D-pad shows also where the screen is not for touch. */
  readonly padWithMouse: boolean;
  readonly keys: ChosenKeys;
}

export interface StoredSettings extends Settings {
  readonly format: 1;
}

/** The key of the settings in a backup, and when they are set aside. */
export const SETTINGS_KEY = 'settings';

const DEFAULTS: Settings = {
  theme: 'dark',
  motion: 'system',
  markYouHeading: false,
  volume: 0.6,
  musicVolume: 0.6,
  muted: false,
  showPad: true,
  padWithMouse: false,
  keys: {},
};

type Check = (value: unknown) => boolean;

function oneOf(...choices: readonly unknown[]): Check {
  return (value) => choices.includes(value);
}

function isVolume(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}

function areChosenKeys(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  const keys = Object.values(value);
  return (
    Object.keys(value).every(oneOf(...REMAPPABLE)) &&
    keys.every((key) => typeof key === 'string' && /^.{1,32}$/u.test(key)) &&
    new Set(keys).size === keys.length
  );
}

const CHECKS: Readonly<Record<keyof Settings, Check>> = {
  theme: oneOf('dark', 'light', 'system'),
  motion: oneOf('system', 'reduced', 'full'),
  markYouHeading: oneOf(false, true),
  volume: isVolume,
  musicVolume: isVolume,
  muted: oneOf(false, true),
  showPad: oneOf(false, true),
  padWithMouse: oneOf(false, true),
  keys: areChosenKeys,
};

const NAMES = Object.keys(DEFAULTS) as (keyof Settings)[];

function build(choose: (name: keyof Settings) => unknown): StoredSettings {
  return { format: 1, ...Object.fromEntries(NAMES.map((name) => [name, choose(name)])) } as StoredSettings;
}

/** What can be used of a record. A setting that is absent or unreadable takes its default. */
export function salvageSettings(record: unknown): StoredSettings {
  const given = fieldsOf(record);
  // Whoever has turned down the only volume in their record wants no loud music either.
  const fields: typeof given = { musicVolume: given['volume'], ...given };
  return build((name) => (fields['format'] === 1 && CHECKS[name](fields[name]) ? fields : DEFAULTS)[name]);
}

export const settingsFormat: RecordFormat<StoredSettings> = {
  version: 1,
  parse(record) {
    const { format, ...fields } = fieldsOf(record);
    const isKnown = ([name, value]: [string, unknown]): boolean =>
      NAMES.some((known) => known === name && CHECKS[known](value));
    return format === 1 && Object.entries(fields).every(isKnown) ? salvageSettings(record) : null;
  },
  prefer: (ours, theirs) => build((name) => (isSame(ours[name], DEFAULTS[name]) ? theirs : ours)[name]),
};
