import { chunkFolder, inlined, ownFiles } from 'virtual:emoji-art';
import { bareGlyph } from '../../../pack/palette.ts';
import { chunkOf, type ArtChunk } from '../../../render/art-chunks.ts';

const images = new Map<string, HTMLImageElement | null>();
const loads = new Map<string, Promise<void>>();

/** A glyph's artwork, null if there is none, or undefined until `loadGlyph` has settled. */
export function glyphImage(glyph: string): HTMLImageElement | null | undefined {
  return images.get(glyph);
}

/** Never rejects. Artwork that cannot be fetched counts as missing until the next call for it. */
export function loadGlyph(glyph: string): Promise<void> {
  let load = loads.get(glyph);
  if (load === undefined) {
    load = decode(bareGlyph(glyph)).then(
      (image) => void images.set(glyph, image),
      () => {
        images.set(glyph, null);
        loads.delete(glyph);
      },
    );
    loads.set(glyph, load);
  }
  return load;
}

async function decode(glyph: string): Promise<HTMLImageElement | null> {
  const svg = await findArt(glyph);
  if (svg === undefined) return null;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

/** The SVG document of a glyph without U+FE0F, if there is one. It rejects if that cannot be fetched. */
async function findArt(glyph: string): Promise<string | undefined> {
  if (glyph in inlined || chunkFolder === null) return inlined[glyph];
  const response = await fetch(ownFiles[glyph] ?? `${chunkFolder}/${chunkOf(glyph)}.json`);
  const chunk: ArtChunk = await response.json();
  return chunk[glyph];
}

/** The artwork of glyphs without U+FE0F, and those of them whose artwork could not be fetched. */
export async function gatherArt(glyphs: readonly string[]): Promise<{ art: ArtChunk; unfetched: string[] }> {
  const results = await Promise.allSettled(glyphs.map(findArt));
  const found = results.flatMap((result, index) =>
    result.status === 'fulfilled' && result.value ? [[glyphs[index], result.value]] : [],
  );
  return {
    art: Object.fromEntries(found),
    unfetched: glyphs.filter((_, index) => results[index].status === 'rejected'),
  };
}
