const MB = 1024 * 1024;

export const MAX_ZIP_BYTES = 256 * MB;
/** A zip's list of its files, which is read whole. */
export const MAX_ZIP_INDEX_BYTES = 8 * MB;
/** Of a level's file, a sprite or a palette. */
export const MAX_PART_BYTES = MB;
/** Of all the files that one import reads, once unzipped. */
export const MAX_READ_BYTES = 128 * MB;
export const MAX_LAYERS = 3;
/** The cells and the pieces of all levels together. */
export const MAX_CELLS_AND_PIECES = 3_000_000;
