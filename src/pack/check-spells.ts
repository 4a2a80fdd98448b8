import type { Level } from '../engine/index.ts';
import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { complaint } from './messages.ts';
import { nameOf } from './names.ts';
import type { Palette } from './types.ts';

type Spells = NonNullable<Level['spells']>;

/** Reads entries such as `ROCK` and `STONE=ROCK`. */
export function checkSpells(
  listed: readonly string[],
  list: Path,
  palette: Palette,
  checker: Checker,
): Spells {
  const pairs = listed.flatMap((written, index) => {
    const entry = nameOf(written);
    const at = entry.lastIndexOf('=');
    const noun = entry.slice(at + 1).trim();
    if (Object.hasOwn(palette, noun)) return [[at > 0 ? entry.slice(0, at).trim() : noun, noun]];
    checker.report({ ...complaint('spells-unknown-noun', { text: noun }), path: [...list, index] });
    return [];
  });
  return Object.fromEntries(pairs);
}

/** As an author would write them. */
export function spellsData(spells: Spells): string[] {
  return Object.entries(spells).map(([text, noun]) => (text === noun ? noun : `${text}=${noun}`));
}
