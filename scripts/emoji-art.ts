import type { Plugin } from 'vite';
import { glyphsOf } from '../src/pack/glyphs.ts';
import { BUILT_IN_PALETTE } from '../src/pack/palette.ts';
import { showsGlyph } from '../src/pack/terrain.ts';
import type { Pack } from '../src/pack/types.ts';
import { type ArtChunk, CHUNK_COUNT, chunkOf } from '../src/render/art-chunks.ts';
import { paletteInUse } from '../src/save/palette-in-use.ts';
import { lighten, notoArt, notoVersion } from './noto.ts';
import { fingerprint } from '../src/save/fingerprint.ts';
import { type ArtSource, ownFileOf } from '../src/web/platform/graphics/emoji-art.ts';

const MODULE = 'virtual:emoji-art';
const RESOLVED_MODULE = `\0${MODULE}`;

/** In device pixels, more than a glyph takes on the first board and on a pack's card. */
export const BOARD_SIDE = 256;
export const COVER_SIDE = 128;

/** The glyphs of each pack's first proof, which the home page pictures. */
export function coverGlyphs(packs: readonly Pack[]): string[][] {
  return packs.map(({ palette, proofs }) => {
    const entries = Object.entries(paletteInUse(palette, proofs.slice(0, 1)));
    return glyphsOf(Object.fromEntries(entries.filter(([, entry]) => showsGlyph(entry))));
  });
}

/**
 * Inlines the artwork of the very first proof, and gives the other packs' cards one file. Both are
 * lightened. Besides, every other built-in or bundled glyph gets a small file of its own, and the whole set lies in chunks.
 */
export function emojiArt(packs: readonly Pack[]): Plugin {
  const art = notoArt();
  const [first, ...others] = coverGlyphs(packs);
  const covers = [...new Set(others.flat())].filter((glyph) => !first.includes(glyph));
  const bundled = new Set([BUILT_IN_PALETTE, ...packs.map((pack) => pack.palette)].flatMap(glyphsOf));
  const own = [...bundled].filter((glyph) => art.has(glyph) && !first.includes(glyph));
  const lightened = (glyphs: readonly string[], side: number): ArtChunk =>
    Object.fromEntries(
      glyphs.filter((glyph) => art.has(glyph)).map((glyph) => [glyph, lighten(art.get(glyph)!, side)]),
    );

  // The version in a name, or the fingerprint of what the file holds, lets it be cached for good.
  const chunkFolder = `emoji/noto-${notoVersion()}`;
  const ownFolder = `art/noto-${notoVersion()}`;
  const coverArt = lightened(covers, COVER_SIDE);
  const coverFile = `${ownFolder}/covers-${fingerprint(coverArt)}.json`;
  const source: Required<ArtSource> = {
    inlined: lightened(first, BOARD_SIDE),
    covers: { file: coverFile, glyphs: covers },
    own: { folder: ownFolder, glyphs: own },
    chunkFolder,
  };
  const files = new Map([[coverFile, JSON.stringify(coverArt)]]);
  for (const glyph of own)
    files.set(`${ownFolder}/${ownFileOf(glyph)}`, JSON.stringify({ [glyph]: art.get(glyph) }));
  const chunks = Array.from({ length: CHUNK_COUNT }, (): Record<string, string> => ({}));
  for (const [glyph, svg] of art) chunks[chunkOf(glyph)][glyph] = svg;
  chunks.forEach((chunk, index) => files.set(`${chunkFolder}/${index}.json`, JSON.stringify(chunk)));

  return {
    name: 'emoji-art',
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : null),
    load(id) {
      return id === RESOLVED_MODULE ? `export default ${JSON.stringify(source)};` : null;
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const chunk = files.get(request.url?.slice(1) ?? '');
        if (chunk === undefined) next();
        else response.setHeader('Content-Type', 'application/json').end(chunk);
      });
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
