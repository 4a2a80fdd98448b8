import type { Pack } from '../../pack/types.ts';
import { fillPage, TEMPLATE_FILE, type ReadArt } from '../../save/page.ts';
import { findArt } from '../board/emoji-art.ts';
import { download } from '../ui/download.ts';

const readArt: ReadArt = async (glyphs) =>
  Object.fromEntries(await Promise.all(glyphs.map(async (glyph) => [glyph, await findArt(glyph)])));

/** Downloads one HTML file that plays the pack offline. It rejects if a part of it cannot be fetched. */
export async function downloadPage(pack: Pack): Promise<void> {
  const response = await fetch(TEMPLATE_FILE);
  if (!response.ok) throw new Error(`${TEMPLATE_FILE} could not be fetched`);
  const page = await fillPage(await response.text(), pack, readArt);
  download(`${pack.id}.html`, page, 'text/html');
}
