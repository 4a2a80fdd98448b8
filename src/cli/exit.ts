import { MESSAGES, SYSTEM_CAUSES } from './messages.ts';

export const FINE = 0;
export const PACK_AT_FAULT = 1;
export const WRONG_CALL = 2;
/** A search ran out of time or memory. */
export const UNDECIDED = 3;
/** As shells report SIGINT. */
export const INTERRUPTED = 130;

/** A call that cannot be carried out as it was typed. */
export class UsageError extends Error {}

/** Why the system refused a file or a stream. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return SYSTEM_CAUSES[code] ?? message;
}

function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}

export function readError(file: string, error: unknown): UsageError {
  return new UsageError(
    isMissing(error) ? MESSAGES.noSuchFile(file) : MESSAGES.cannotRead(file, causeOf(error)),
  );
}

export function writeError(file: string, error: unknown): UsageError {
  return new UsageError(
    isMissing(error) ? MESSAGES.noSuchFolder(file) : MESSAGES.cannotWrite(file, causeOf(error)),
  );
}
