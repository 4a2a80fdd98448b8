import { FONT_FAMILY } from '../../render/theme.ts';
import { readTileFont } from '../built-page.ts';
import { UsageError } from '../exit.ts';
import { MESSAGES } from '../messages.ts';

export type NodeCanvas = typeof import('@napi-rs/canvas');

/** The canvas package, with the tiles' font. It falls back on the machine's fonts for other scripts. */
export async function loadCanvas(): Promise<NodeCanvas> {
  const library = await import('@napi-rs/canvas').catch(() => {
    throw new UsageError(MESSAGES.noCanvas());
  });
  library.GlobalFonts.register(await readTileFont(), FONT_FAMILY);
  return library;
}
