import { complaint, type Complaint } from '../../messages.ts';
import { fileProblem, PackError } from '../../pack-error.ts';

/** Why one file or level cannot be used. The rest of the pack goes on without it. */
export class Unusable extends Error {}

export type Warn = (what: Complaint) => void;

export function leftOut(what: string, reason: string): Complaint {
  return complaint('baba-left-out', { what, reason });
}

export function assumed(found: string, taken: string): Complaint {
  return complaint('baba-assumed', { found, taken });
}

export function refusal(file: string, what: Complaint): PackError {
  return new PackError([fileProblem(file, what)]);
}

export function tooLarge(file: string, most: string): PackError {
  return refusal(file, complaint('baba-too-large', { most }));
}

/** The result of some work, or why its file is unusable. */
export async function attempt<Result>(work: () => Promise<Result>): Promise<Result | Unusable> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Unusable) return error;
    throw error;
  }
}
