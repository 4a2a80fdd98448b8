import type { Pack } from '../../pack/types.ts';
import { fillPage, TEMPLATE_FILE, type ReadArt } from '../../save/page.ts';
import { findArt } from '../board/emoji-art.ts';

const readArt: ReadArt = async (glyphs) =>
  Object.fromEntries(await Promise.all(glyphs.map(async (glyph) => [glyph, await findArt(glyph)])));

/** Downloads one HTML file that plays the pack offline. It rejects if a part of it cannot be fetched. */
export async function downloadPage(pack: Pack): Promise<void> {
  const response = await fetch(TEMPLATE_FILE);
  if (!response.ok) throw new Error(`${TEMPLATE_FILE} could not be fetched`);
  const page = await fillPage(await response.text(), pack, readArt);
  const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: `${pack.id}.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
