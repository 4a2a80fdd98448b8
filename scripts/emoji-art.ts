import type { Plugin } from 'vite';
import { bareGlyph, BUILT_IN_PALETTE } from '../src/pack/palette.ts';
import type { Pack } from '../src/pack/types.ts';
import { CHUNK_COUNT, chunkOf } from '../src/render/art-chunks.ts';
import { notoArt, notoVersion } from './emoji-art-noto.ts';

const MODULE = 'virtual:emoji-art';
const RESOLVED_MODULE = `\0${MODULE}`;

/** Inlines the artwork of the built-in glyphs and of these packs, and puts the rest in files beside the page. */
export function emojiArt(packs: readonly Pack[]): Plugin {
  const palettes = [BUILT_IN_PALETTE, ...packs.map((pack) => pack.palette)];
  const wanted = new Set(
    palettes.flatMap((palette) => Object.values(palette).map(({ glyph }) => bareGlyph(glyph))),
  );
  const inlined: Record<string, string> = {};
  const chunks = Array.from({ length: CHUNK_COUNT }, (): Record<string, string> => ({}));
  for (const [glyph, svg] of notoArt()) {
    chunks[chunkOf(glyph)][glyph] = svg;
    if (wanted.has(glyph)) inlined[glyph] = svg;
  }
  // The version in the name lets the files be cached for good.
  const chunkFolder = `emoji/noto-${notoVersion()}`;
  const files = new Map(chunks.map((chunk, index) => [`${chunkFolder}/${index}.json`, chunk]));

  return {
    name: 'emoji-art',
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : null),
    load(id) {
      if (id !== RESOLVED_MODULE) return null;
      return `export const inlined = ${JSON.stringify(inlined)};\nexport const chunkFolder = '${chunkFolder}';`;
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const chunk = files.get(request.url?.slice(1) ?? '');
        if (chunk === undefined) next();
        else response.setHeader('Content-Type', 'application/json').end(JSON.stringify(chunk));
      });
    },
    generateBundle() {
      for (const [fileName, chunk] of files) {
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(chunk) });
      }
    },
  };
}
