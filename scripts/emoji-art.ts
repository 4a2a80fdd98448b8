import type { Plugin } from 'vite';
import { bareGlyph, BUILT_IN_PALETTE } from '../src/pack/palette.ts';
import type { Pack, Palette } from '../src/pack/types.ts';
import { CHUNK_COUNT, chunkOf } from '../src/render/art-chunks.ts';
import { paletteInUse } from '../src/save/palette-in-use.ts';
import { notoArt, notoVersion } from './noto.ts';

const MODULE = 'virtual:emoji-art';
const RESOLVED_MODULE = `\0${MODULE}`;

function glyphsOf(palette: Palette): string[] {
  return Object.values(palette).map(({ glyph }) => bareGlyph(glyph));
}

/**
 * Inlines the artwork of the very first proof. Every other built-in or bundled glyph gets a small file of its
 * own, and the whole set lies in chunks.
 */
export function emojiArt(packs: readonly Pack[]): Plugin {
  const first = glyphsOf(paletteInUse(packs[0].palette, packs[0].proofs.slice(0, 1)));
  const bundled = new Set([BUILT_IN_PALETTE, ...packs.map((pack) => pack.palette)].flatMap(glyphsOf));
  // The version in the name lets the files be cached for good.
  const chunkFolder = `emoji/noto-${notoVersion()}`;
  const inlined: Record<string, string> = {};
  const ownFiles: Record<string, string> = {};
  const files = new Map<string, string>();
  const chunks = Array.from({ length: CHUNK_COUNT }, (): Record<string, string> => ({}));
  for (const [glyph, svg] of notoArt()) {
    chunks[chunkOf(glyph)][glyph] = svg;
    if (first.includes(glyph)) inlined[glyph] = svg;
    else if (bundled.has(glyph)) {
      const name = Array.from(glyph, (each) => each.codePointAt(0)!.toString(16)).join('-');
      ownFiles[glyph] = `art/noto-${notoVersion()}/${name}.json`;
      files.set(ownFiles[glyph], JSON.stringify({ [glyph]: svg }));
    }
  }
  chunks.forEach((chunk, index) => files.set(`${chunkFolder}/${index}.json`, JSON.stringify(chunk)));

  return {
    name: 'emoji-art',
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : null),
    load(id) {
      return id === RESOLVED_MODULE
        ? `export default ${JSON.stringify({ inlined, ownFiles, chunkFolder })};`
        : null;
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
