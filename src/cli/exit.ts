export const FINE = 0;
export const PACK_AT_FAULT = 1;
export const WRONG_CALL = 2;
/** A search ran out of time or memory. */
export const UNDECIDED = 3;
/** As shells report SIGINT. */
export const INTERRUPTED = 130;

/** A call that cannot be carried out as it was typed. */
export class UsageError extends Error {}
