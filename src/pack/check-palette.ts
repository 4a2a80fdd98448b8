import type { Lack } from './board.ts';
import { writtenField, type Checker } from './checker.ts';
import { fullColor } from './colors.ts';
import { isRecord, valueAt, type Path } from './fault.ts';
import { MAX_ENTRIES, MAX_NOUN_LENGTH } from './limits.ts';
import { complaint, type Complaint } from './messages.ts';
import { isWellFormed, nameOf } from './names.ts';
import { CAT_NOUNS, nativeDirection, overlayPalette } from './palette.ts';
import { knownProfile } from './profiles.ts';
import { RESERVED_WORDS } from './reserved-words.ts';
import { paletteEntrySchema } from './schema.ts';
import type { Palette, PaletteEntry } from './types.ts';

/** Keeps a noun with a bad entry known, so that its uses on boards are not reported too. */
const STAND_IN_GLYPH = '\uFFFD';

function nounFault(key: string, noun: string, earlier: Palette): Complaint | undefined {
  if (Object.hasOwn(earlier, noun)) return complaint('noun-repeated', { noun });
  if (RESERVED_WORDS.includes(noun)) return complaint('noun-reserved', { noun });
  if (isWellFormed(noun)) return undefined;
  return complaint('noun-malformed', { text: key });
}

export interface CheckedPalette {
  readonly palette: Palette;
  /** What a fault of the palette may have kept from it. A board that lacks one is no second mistake. */
  readonly lost: ReadonlySet<Lack>;
  /** False when the engine could not take its nouns. */
  readonly playable: boolean;
}

function checkEntry(value: unknown, path: Path, checker: Checker): PaletteEntry {
  const entry = checker.fields(
    paletteEntrySchema,
    typeof value === 'string' ? { glyph: value } : value,
    path,
  );
  return {
    ...entry,
    glyph: entry.glyph?.normalize() ?? STAND_IN_GLYPH,
    ...(entry.color && { color: fullColor(entry.color) }),
  };
}

/** Reads the raw pack, because zod drops a key called __proto__ without a word. */
export function checkPalette(pack: unknown, checker: Checker): CheckedPalette {
  const field = writtenField(pack, 'palette');
  const raw = valueAt(pack, [field]);
  if (!isRecord(raw) || Object.keys(raw).length > MAX_ENTRIES) {
    const lost = new Set<Lack>(raw === undefined ? [] : ['glyph', 'noun']);
    return { palette: overlayPalette(), lost, playable: true };
  }

  const entries: Record<string, PaletteEntry> = {};
  const lost = new Set<Lack>();
  let playable = true;
  for (const [key, value] of Object.entries(raw)) {
    const path = [field, key];
    const noun = nameOf(key);
    const fault = nounFault(key, noun, entries);
    if (fault !== undefined) {
      checker.report({ ...fault, path, atKey: true });
      if (noun.length <= 2 * MAX_NOUN_LENGTH) entries[noun] ??= { glyph: STAND_IN_GLYPH };
      lost.add('glyph');
      playable = false;
      continue;
    }
    const faults = checker.faults.length;
    const entry = (entries[noun] = checkEntry(value, path, checker));
    const { glyph, faces } = entry;
    if (glyph === STAND_IN_GLYPH) lost.add('glyph');
    const looks = faces && knownProfile(glyph);
    if (looks && looks !== faces) {
      checker.report({ ...complaint('faces-backwards', { noun, glyph, looks }), path: [...path, 'faces'] });
    }
    if (
      checker.faults.length === faults &&
      CAT_NOUNS.includes(noun) &&
      nativeDirection(noun, entries) === null
    ) {
      checker.report({ ...complaint('faces-missing', { noun, glyph }), path });
    }
  }
  return { palette: overlayPalette(entries), lost, playable };
}
