import { wordInfo } from '../engine/vocabulary.ts';
import type { Checker } from './checker.ts';
import { isRecord } from './fault.ts';
import { MAX_NOUN_LENGTH } from './limits.ts';
import { overlayPalette } from './palette.ts';
import { paletteEntrySchema } from './schema.ts';
import type { Palette, PaletteEntry } from './types.ts';
import { quote } from './wording.ts';

/** Keeps a noun with a bad entry known, so that its uses on boards are not reported too. */
const STAND_IN_GLYPH = '\uFFFD';

/** A noun starts with a letter that has two cases, because case tells its word from its object. */
const NOUN = /^\p{Lu}[\p{L}\p{M}\p{N}_-]*$/u;

function nounFault(key: string, noun: string): string | undefined {
  if (wordInfo(noun)) return `${noun} is a word of the language, so it cannot be a noun of the palette`;
  if (NOUN.test(noun) && noun.length <= MAX_NOUN_LENGTH) return undefined;
  return `${quote(key)} cannot be a noun: use up to ${MAX_NOUN_LENGTH} letters, digits, - or _, and start with a letter that has a capital`;
}

function fullColor(color: string): string {
  return (color.length === 4 ? color.replace(/\w/g, '$&$&') : color).toLowerCase();
}

export function checkPalette(raw: unknown, checker: Checker): Palette {
  const entries: Record<string, PaletteEntry> = {};
  for (const [key, value] of Object.entries(isRecord(raw) ? raw : {})) {
    const path = ['palette', key];
    const noun = key.normalize().toUpperCase();
    const message = Object.hasOwn(entries, noun) ? `${noun} is in the palette twice` : nounFault(key, noun);
    if (message !== undefined) {
      checker.report({ path, atKey: true, message });
      continue;
    }
    const entry = checker.fields(
      paletteEntrySchema,
      typeof value === 'string' ? { glyph: value } : value,
      path,
    );
    entries[noun] = {
      ...entry,
      glyph: entry.glyph?.normalize() ?? STAND_IN_GLYPH,
      ...(entry.color && { color: fullColor(entry.color) }),
    };
  }
  return overlayPalette(entries);
}
