export const FINE = 0;
export const PACK_AT_FAULT = 1;
export const WRONG_CALL = 2;

/** A call that cannot be carried out as it was typed. */
export class UsageError extends Error {}
