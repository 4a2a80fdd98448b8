import { bareGlyph } from '../../../pack/palette.ts';
import { chunkOf, type ArtChunk } from '../../../render/art-chunks.ts';

/** Where artwork is found. Glyphs have no U+FE0F here. */
export interface ArtSource {
  readonly inlined: ArtChunk;
  /** By glyph, a file that holds its artwork alone. */
  readonly ownFiles?: Readonly<Record<string, string | undefined>>;
  /** Relative to the page. Without it, nothing is fetched. */
  readonly chunkFolder?: string;
}

/** Fetches and decodes emoji. */
export class EmojiArt {
  readonly #source: ArtSource;
  readonly #images = new Map<string, HTMLImageElement | null>();
  readonly #loads = new Map<string, Promise<void>>();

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
    const svg = await this.find(glyph);
    if (svg === undefined) return null;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return image;
  }

  /** The SVG document of a glyph without U+FE0F, if there is one. It rejects if that cannot be fetched. */
  async find(glyph: string): Promise<string | undefined> {
    const { inlined, ownFiles, chunkFolder } = this.#source;
    if (glyph in inlined || chunkFolder === undefined) return inlined[glyph];
    const response = await fetch(ownFiles?.[glyph] ?? `${chunkFolder}/${chunkOf(glyph)}.json`);
    const chunk: ArtChunk = await response.json();
    return chunk[glyph];
  }
}
