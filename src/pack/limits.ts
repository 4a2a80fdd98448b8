export const MAX_PACK_BYTES = 16 * 1024 * 1024;
/** Of any list or object in a pack: its proofs, its palette, a proof's hints. */
export const MAX_ENTRIES = 3000;
export const MAX_BOARD_SIDE = 128;
export const MAX_BOARD_PIECES = 20_000;
export const MAX_NOUN_LENGTH = 32;
export const MAX_OWN_WORDS = 100;
export const MAX_MEANING_LENGTH = 300;
/** Of all the meanings and rules of a pack's own words together, since each of its levels carries them. */
export const MAX_DEFINITIONS_LENGTH = 30_000;
/** Of all the stored solutions together: a few bytes of repeats can stand for a great many moves. */
export const MAX_PACK_MOVES = 1_000_000;
/** Past this, more problems would not help an author, and only cost time. */
export const MAX_PROBLEMS = 100;
/** Opening a pack replays its proofs for no longer than this. */
export const MAX_REPLAY_MILLISECONDS = 1000;
export const MAX_LABEL_LENGTH = 32;
export const MAX_IMAGE_BYTES = 256 * 1024;
export const MAX_IMAGE_SIDE = 512;
export const MAX_PACK_IMAGE_BYTES = 3 * 1024 * 1024;
/** 32 MB once decoded. */
export const MAX_PACK_IMAGE_PIXELS = 32 * MAX_IMAGE_SIDE ** 2;
