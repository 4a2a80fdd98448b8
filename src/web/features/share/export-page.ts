import { fileStem } from '../../../pack/file-stem.ts';
import type { Pack } from '../../../pack/types.ts';
import { fillPage, TEMPLATE_FILE, type PageData } from '../../../save/page.ts';
import { andList } from '../../../text/index.ts';
import { download } from '../../platform/files.ts';
import type { Services } from '../../platform/services.ts';

/** Artwork that is out of reach is left out, and the page then draws the glyph as the game does offline. */
async function readArt(
  { graphics, messages }: Services,
  glyphs: readonly string[],
): Promise<PageData['art']> {
  const results = await Promise.allSettled(glyphs.map((glyph) => graphics.art.find(glyph)));
  const found = results.flatMap((result, index) =>
    result.status === 'fulfilled' && result.value ? [[glyphs[index], result.value]] : [],
  );
  const unfetched = glyphs.filter((_, index) => results[index].status === 'rejected');
  const id = 'export-art';
  if (unfetched.length === 0) messages.dismiss(id);
  else {
    const text = `It draws ${andList(unfetched)} from each player’s own font, where a figure may face the other way. Export it again when you are online.`;
    messages.showTrouble({ id, title: 'The page was exported without some artwork', text });
  }
  return Object.fromEntries(found);
}

/** Downloads one HTML file that plays the pack offline. It rejects if its template cannot be fetched. */
export async function downloadPage(services: Services, pack: Pack): Promise<void> {
  const response = await fetch(TEMPLATE_FILE);
  if (!response.ok) throw new Error(`${TEMPLATE_FILE} could not be fetched`);
  const page = await fillPage(await response.text(), pack, (glyphs) => readArt(services, glyphs));
  download(`${fileStem(pack)}.html`, page, 'text/html');
}
