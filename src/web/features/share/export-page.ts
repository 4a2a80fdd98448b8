import type { Pack } from '../../../pack/types.ts';
import { fillPage, TEMPLATE_FILE, type ReadArt } from '../../../save/page.ts';
import { gatherArt } from '../../platform/graphics/emoji-art.ts';
import { download } from '../../platform/files.ts';
import { dismiss, showTrouble } from '../../platform/messages.ts';

/** Artwork that is out of reach is left out, and the page then draws the glyph as the game does offline. */
const readArt: ReadArt = async (glyphs) => {
  const { art, unfetched } = await gatherArt(glyphs);
  const id = 'export-art';
  if (unfetched.length === 0) dismiss(id);
  else {
    const text = `It draws ${unfetched.join(' ')} from each player’s own font, where a figure may face the other way. Export it again when you are online.`;
    showTrouble({ id, title: 'The page was exported without some artwork', text });
  }
  return art;
};

/** Downloads one HTML file that plays the pack offline. It rejects if its template cannot be fetched. */
export async function downloadPage(pack: Pack): Promise<void> {
  const response = await fetch(TEMPLATE_FILE);
  if (!response.ok) throw new Error(`${TEMPLATE_FILE} could not be fetched`);
  const page = await fillPage(await response.text(), pack, readArt);
  download(`${pack.id}.html`, page, 'text/html');
}
