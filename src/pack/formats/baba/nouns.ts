/** The palette of an imported pack: one key and one look for each name that its levels use. */
import { count, quote } from '../../../text/index.ts';
import { ImageCheck } from '../../check-images.ts';
import { MAX_ENTRIES } from '../../limits.ts';
import { BUILT_IN_PALETTE } from '../../palette.ts';
import type { PaletteEntry } from '../../types.ts';
import { nounArt } from './art.ts';
import { assumed, leftOut, tooLarge, type Warn } from './faults.ts';
import type { Folder } from './folder.ts';
import type { DraftLevel } from './level.ts';
import { isEditorNoun, type Meaning } from './meanings.ts';
import { nounKeys } from './names.ts';
import type { Pictures } from './pictures.ts';
import type { Link } from './records.ts';

export interface Nouns {
  readonly palette: Readonly<Record<string, PaletteEntry>>;
  readonly keyOf: (name: string) => string;
  /** The noun that stands for an icon's picture, if that could be read. */
  readonly pictureOf: (link: Link) => string | undefined;
}

/** An object as one level draws it. */
interface Use {
  readonly meaning: Meaning;
  readonly level: DraftLevel;
}

/** The ways of tiling in which a sprite is drawn for each heading. */
const TURNING = ['0', '2', '3'];

/** The original's icons are light on dark, and ours are light. */
const ICON_INK = [0x40, 0x34, 0x50];

/** No noun has such a name, since a line ends it. */
function pictureName(file: string): string {
  return `${file}\n`;
}

function usesByNoun(levels: readonly DraftLevel[]): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const level of levels) {
    const meanings = [...new Set(level.pieces.map(({ meaning }) => meaning))].filter(({ isNoun }) => isNoun);
    for (const name of [...meanings.map(({ name }) => name), ...(level.spellable ?? [])])
      if (!uses.has(name)) uses.set(name, []);
    for (const meaning of meanings)
      if (meaning.type === 'object') uses.get(meaning.name)!.push({ meaning, level });
  }
  return uses;
}

/** The sprite that most levels give it. One of the editor's nouns keeps our art unless every level redraws it. */
function commonestUse(name: string, uses: readonly Use[], warn: Warn): Use | undefined {
  const byImage = new Map<string | undefined, Use[]>();
  for (const use of uses) {
    const image = use.meaning.sprite?.image;
    if (!byImage.get(image)?.push(use)) byImage.set(image, [use]);
  }
  if (byImage.size > 1) warn(assumed(`levels draw ${quote(name)} in several ways`, 'it has one look in all'));
  if (byImage.delete(undefined) && isEditorNoun(name)) return undefined;
  return [...byImage.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** It rejects with a `PackError` when there are too many. */
export async function nounsOf(
  levels: readonly DraftLevel[],
  folder: Folder,
  pictures: Pictures,
  warn: Warn,
): Promise<Nouns> {
  const uses = usesByNoun(levels);
  const icons = new Set(levels.flatMap(({ pieces }) => pieces.flatMap(({ link }) => link?.picture ?? [])));
  if (uses.size + icons.size > MAX_ENTRIES) throw tooLarge(folder.name, count(MAX_ENTRIES, 'noun'));
  const keys = nounKeys([...uses.keys(), ...[...icons].map(pictureName)]);
  const palette: Record<string, PaletteEntry> = {};
  const images = new ImageCheck();
  /** What the checker would refuse must not cost the whole pack. */
  const fitting = (key: string, image: string | undefined): string | undefined => {
    const checked = image && images.check(key, image);
    if (!image || typeof checked === 'string') return image;
    warn(leftOut('a picture', checked?.message ?? 'the pack has too many'));
    return undefined;
  };
  const spriteOf = async (key: string, { meaning, level }: Use): Promise<PaletteEntry | undefined> => {
    const { image: stem, tiling } = meaning.sprite!;
    const color = await pictures.color(meaning.color!, level.palette);
    const image = fitting(key, await pictures.sprite(`${stem}_0_1`, color));
    const turns = tiling === undefined ? folder.has(`Sprites/${stem}_16_1.png`) : TURNING.includes(tiling);
    return image === undefined ? undefined : { ...(turns && { faces: 'right' }), image };
  };

  for (const [name, { key, label }] of keys) {
    if (!uses.has(name)) continue;
    const use = commonestUse(name, uses.get(name)!, warn);
    const usual = nounArt(name);
    const sprite = use && (await spriteOf(key, use));
    const plain = usual.image && !sprite && !fitting(key, usual.image) ? { glyph: '❔' } : usual;
    const entry = sprite ? { color: usual.color, ...(usual.floor && { floor: true }), ...sprite } : plain;
    if (entry !== BUILT_IN_PALETTE[key] || label) palette[key] = { ...(label && { label }), ...entry };
  }
  for (const file of icons) {
    const { key } = keys.get(pictureName(file))!;
    const image = fitting(key, await pictures.sprite(file, ICON_INK));
    if (image) palette[key] = { image };
  }

  return {
    palette,
    keyOf: (name) => keys.get(name)!.key,
    pictureOf({ picture }) {
      const key = picture && keys.get(pictureName(picture))!.key;
      return key && Object.hasOwn(palette, key) ? key : undefined;
    },
  };
}
