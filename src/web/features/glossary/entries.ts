import type { Kind } from '../../../engine/index.ts';
import type { Vocabulary } from '../../../pack/types.ts';
import { labelFor, wordOf } from '../../../pack/vocabulary.ts';
import { letterMeaning } from '../../../play/explain/inspection.ts';

/** An entry is named as a board writes its tile: WIN, or [SHARP]. */
export function tileOf(entry: string): Kind {
  return entry.startsWith('[') ? { name: entry.slice(1, -1), type: 'letter' } : { name: entry, type: 'word' };
}

/** Undefined for a palette's noun. */
export function meaningOfEntry(entry: string, vocabulary: Vocabulary): string | undefined {
  const { name, type } = tileOf(entry);
  return type === 'letter' ? letterMeaning(name) : wordOf(vocabulary, name)?.meaning;
}

/** Whole names, then labels, then starts and parts of names, then meanings. `nudge up` finds NUDGEUP. */
export function findEntries(entries: readonly string[], query: string, vocabulary: Vocabulary): string[] {
  const wanted = query.trim().normalize().toUpperCase();
  const joined = wanted.replaceAll(/[\s[\]]/g, '');
  const tests = [
    (entry: string) => tileOf(entry).name === joined,
    (entry: string) => labelFor(vocabulary, entry)?.toUpperCase().includes(wanted),
    (entry: string) => tileOf(entry).name.startsWith(joined),
    (entry: string) => entry.includes(joined),
    (entry: string) => meaningOfEntry(entry, vocabulary)?.toUpperCase().includes(wanted),
  ];
  return [...new Set(tests.flatMap((fits) => entries.filter(fits)))];
}
