import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chunkOf, type ArtChunk } from '../render/art-chunks.ts';
import { FONT_WEIGHT } from '../render/theme.ts';
import { UsageError } from './exit.ts';
import { MESSAGES } from './messages.ts';

/** From dist/node, where this file is built to. */
export const WEB_ROOT = fileURLToPath(new URL('../web', import.meta.url));

/** The build puts a version or a hash in these names. */
async function findBuilt(folder: string, start: string): Promise<string> {
  const names = await readdir(join(WEB_ROOT, folder)).catch(() => []);
  const name = names.find((candidate) => candidate.startsWith(start));
  if (name === undefined) throw new UsageError(MESSAGES.notBuilt());
  return join(WEB_ROOT, folder, name);
}

/** The page's own artwork for those glyphs that have any. */
export async function readArt(bareGlyphs: readonly string[]): Promise<ArtChunk> {
  const folder = await findBuilt('emoji', 'noto-');
  const art: Record<string, string> = {};
  for (const [index, glyphs] of groupByChunk(bareGlyphs)) {
    const chunk: ArtChunk = JSON.parse(await readFile(join(folder, `${index}.json`), 'utf8'));
    for (const glyph of glyphs) if (Object.hasOwn(chunk, glyph)) art[glyph] = chunk[glyph];
  }
  return art;
}

function groupByChunk(glyphs: readonly string[]): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  for (const glyph of glyphs) groups.set(chunkOf(glyph), [...(groups.get(chunkOf(glyph)) ?? []), glyph]);
  return groups;
}

export async function readTileFont(): Promise<Buffer> {
  return readFile(await findBuilt('assets', `fredoka-latin-${FONT_WEIGHT}-`));
}
