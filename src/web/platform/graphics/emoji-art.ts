import { bareGlyph, isImage } from '../../../pack/palette.ts';
import { chunkOf, type ArtChunk } from '../../../render/art-chunks.ts';

/** Where artwork is found. Glyphs have no U+FE0F here. */
export interface ArtSource {
  readonly inlined: ArtChunk;
  /** One file for what the packs' cards picture, in art too coarse for a board. */
  readonly covers?: { readonly file: string; readonly glyphs: readonly string[] };
  /** Those that have a small file each. */
  readonly own?: { readonly folder: string; readonly glyphs: readonly string[] };
  /** Relative to the page. Without it, nothing is fetched. */
  readonly chunkFolder?: string;
}

export function ownFileOf(glyph: string): string {
  return `${Array.from(glyph, (each) => each.codePointAt(0)!.toString(16)).join('-')}.json`;
}

/** Fetches and decodes emoji, and decodes a pack's images. */
export class EmojiArt {
  readonly #source: ArtSource;
  readonly #images = new Map<string, HTMLImageElement | null>();
  readonly #loads = new Map<string, Promise<void>>();
  readonly #fetches = new Map<string, Promise<ArtChunk>>();

  constructor(source: ArtSource) {
    this.#source = source;
  }

  /** A glyph's artwork, null if there is none, or undefined until `load` has settled. */
  image(glyph: string): HTMLImageElement | null | undefined {
    return this.#images.get(glyph);
  }

  /** Never rejects. Artwork that cannot be fetched counts as missing until the next call for it. */
  load(glyph: string): Promise<void> {
    let load = this.#loads.get(glyph);
    if (load === undefined) {
      load = this.#decode(bareGlyph(glyph)).then(
        (image) => void this.#images.set(glyph, image),
        () => {
          this.#images.set(glyph, null);
          this.#loads.delete(glyph);
        },
      );
      this.#loads.set(glyph, load);
    }
    return load;
  }

  async #decode(glyph: string): Promise<HTMLImageElement | null> {
    const image = new Image();
    if (isImage(glyph)) image.src = glyph;
    else {
      const svg = await this.find(glyph);
      if (svg === undefined) return null;
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    }
    await image.decode();
    return image;
  }

  /** The SVG document of a glyph without U+FE0F, if there is one. It rejects if that cannot be fetched. */
  async find(glyph: string): Promise<string | undefined> {
    const { inlined, covers, own, chunkFolder } = this.#source;
    if (glyph in inlined || chunkFolder === undefined) return inlined[glyph];
    let file = `${chunkFolder}/${chunkOf(glyph)}.json`;
    if (covers?.glyphs.includes(glyph)) file = covers.file;
    else if (own?.glyphs.includes(glyph)) file = `${own.folder}/${ownFileOf(glyph)}`;
    return (await this.#fetch(file))[glyph];
  }

  /** Glyphs that are asked for together share a request. */
  #fetch(file: string): Promise<ArtChunk> {
    let chunk = this.#fetches.get(file);
    if (!chunk) {
      chunk = fetch(file)
        .then((response) => response.json())
        .finally(() => this.#fetches.delete(file));
      this.#fetches.set(file, chunk);
    }
    return chunk;
  }
}
