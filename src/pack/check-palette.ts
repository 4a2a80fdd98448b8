import type { Lack } from './board.ts';
import { ImageCheck } from './check-images.ts';
import { meantField, writtenField, type Checker } from './checker.ts';
import { fullColor } from './colors.ts';
import { isRecord, valueAt, type Path } from './fault.ts';
import { MAX_ENTRIES, MAX_NOUN_LENGTH } from './limits.ts';
import { complaint, type Complaint } from './messages.ts';
import { isWellFormed, nameOf } from './names.ts';
import { overlayPalette } from './overlay-palette.ts';
import { CAT_NOUNS, nativeDirection } from './palette.ts';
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

/** The glyph or the image, unless there is no sound one. */
function checkArt(
  noun: string,
  { glyph, image }: PaletteEntry,
  path: Path,
  images: ImageCheck,
  checker: Checker,
): PaletteEntry | undefined {
  if (image === undefined) return glyph === undefined ? undefined : { glyph: glyph.normalize() };
  const checked = glyph === undefined ? images.check(noun, image) : complaint('glyph-and-image', { noun });
  if (typeof checked === 'string') return { image: checked };
  if (checked) checker.report({ ...checked, path: [...path, 'image'] });
  return undefined;
}

function checkEntry(
  noun: string,
  value: unknown,
  path: Path,
  images: ImageCheck,
  checker: Checker,
): PaletteEntry {
  const written = typeof value === 'string' ? { glyph: value } : value;
  const fields = checker.fields(paletteEntrySchema, written, path);
  const { glyph: _glyph, image: _image, ...rest } = fields;
  // A misspelt field is one mistake, so it is not reported as missing too.
  if (
    isRecord(written) &&
    !Object.keys(written).some((key) => written[key] !== undefined && meantField(key, ['glyph', 'image']))
  )
    checker.report({ ...complaint('missing-field', { path, field: 'glyph' }), path });
  if (rest.faces && rest.points)
    checker.report({ ...complaint('faces-and-points', { noun }), path: [...path, 'points'], atKey: true });
  return {
    ...(checkArt(noun, fields, path, images, checker) ?? { glyph: STAND_IN_GLYPH }),
    ...rest,
    ...(rest.color && { color: fullColor(rest.color) }),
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
  const images = new ImageCheck();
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
    const entry = (entries[noun] = checkEntry(noun, value, path, images, checker));
    const { glyph, faces, points } = entry;
    if (glyph === STAND_IN_GLYPH) lost.add('glyph');
    const looks = faces && glyph && knownProfile(glyph);
    if (looks && looks !== faces) {
      checker.report({ ...complaint('faces-backwards', { noun, glyph, looks }), path: [...path, 'faces'] });
    }
    if (
      checker.faults.length === faults &&
      CAT_NOUNS.includes(noun) &&
      !points &&
      nativeDirection(noun, entries) === null
    ) {
      checker.report({ ...complaint('faces-missing', { noun, glyph }), path });
    }
  }
  return { palette: overlayPalette(entries), lost, playable };
}
