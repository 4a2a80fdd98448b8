// Not a library's INI: these files have no quoting, escapes or trailing comments, so ; # and " are text.
import { quote } from '../../../text/index.ts';
import { assumed, type Warn } from './faults.ts';

export type Section = ReadonlyMap<string, string>;

/** A section that the file lacks is empty. A key without a value is left out. */
export type Ini = (section: string) => Section;

export function readIni(bytes: Uint8Array, warn: Warn): Ini {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\uFFFD')) warn(assumed('the file is not all UTF-8', 'some characters are replaced'));
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let repeated: string | undefined;
  for (const line of text.split(/[\r\n]+/)) {
    const start = line.trimStart();
    const at = start.indexOf('=');
    if (start.startsWith('[')) {
      const name = start.trimEnd().slice(1, -1).toLowerCase();
      sections.set(name, (section = sections.get(name) ?? new Map()));
    } else if (at > 0 && at < start.length - 1 && !start.startsWith('--')) {
      const [key, value] = [start.slice(0, at).trimEnd(), start.slice(at + 1)];
      if ((section.get(key) ?? value) !== value) repeated ??= key;
      section.set(key, value);
    }
  }
  if (repeated !== undefined) warn(assumed(`${quote(repeated)} has two values`, 'the later one counts'));
  return (name) => sections.get(name) ?? new Map();
}

export function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\s*-?\d{1,9}\s*$/.test(text) ? Number(text) : undefined;
}

/** Text for people to read, without the codes that colour it. */
export function prose(text = ''): string {
  return text
    .replace(/\$\d,\d/g, '')
    .trim()
    .normalize();
}

/** The records `first` to `first + total - 1` that a section has, each by its fields. Deleted ones linger past them. */
export function recordsIn(section: Section, total: number, first = 0): Section[] {
  const records = new Map<number, Map<string, string>>();
  for (const [key, value] of section) {
    const digits = key.search(/\D/);
    const number = Number(key.slice(0, digits));
    if (digits <= 0 || number < first || number >= first + total) continue;
    records.set(number, (records.get(number) ?? new Map()).set(key.slice(digits), value));
  }
  return [...records].sort(([a], [b]) => a - b).map(([, record]) => record);
}
