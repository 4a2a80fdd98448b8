export interface Settings {
  readonly theme: 'dark' | 'light' | 'system';
  readonly motion: 'system' | 'reduced' | 'full';
  readonly markYouHeading: boolean;
}

/** What each setting may be. The first value is its default. */
const CHOICES: { readonly [Name in keyof Settings]: readonly Settings[Name][] } = {
  theme: ['dark', 'light', 'system'],
  motion: ['system', 'reduced', 'full'],
  markYouHeading: [false, true],
};

const FORMAT = 1;

export function formatSettings(settings: Settings): string {
  return JSON.stringify({ format: FORMAT, ...settings });
}

function parseRecord(text: string): Record<string, unknown> {
  try {
    const record = JSON.parse(text) as Record<string, unknown> | null;
    return record?.['format'] === FORMAT ? record : {};
  } catch {
    return {};
  }
}

/** A setting that is absent or unreadable takes its default. */
export function parseSettings(text: string | null): Settings {
  const record = parseRecord(text ?? 'null');
  const read = <Name extends keyof Settings>(name: Name): Settings[Name] =>
    CHOICES[name].find((choice) => choice === record[name]) ?? CHOICES[name][0];
  return { theme: read('theme'), motion: read('motion'), markYouHeading: read('markYouHeading') };
}
