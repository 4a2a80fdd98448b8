import { checkPack } from '../pack/check-pack.ts';
import { Checker } from '../pack/checker.ts';
import { isRecord } from '../pack/fault.ts';
import { formatMoves, MovesError, parseMoves } from '../pack/moves.ts';
import type { Pack, Proof } from '../pack/types.ts';
import { asFirstFound } from '../pack/world/world.ts';
import { LinkError, seal, unseal } from './link-envelope.ts';
import { packOfOne } from './link-pack.ts';

export { LinkError, type LinkFault } from './link-envelope.ts';

type Moves = NonNullable<Proof['solution']>;

export interface SharedProof {
  readonly pack: Pack;
  readonly proof: Proof;
  /** Empty when the link has none. */
  readonly replay: Moves;
}

function invalid(cause: string): LinkError {
  return new LinkError('invalid', `What it holds is at fault: ${cause}.`);
}

function readReplay(text: unknown): Moves {
  if (typeof text !== 'string') throw invalid('the replay must be moves written as text');
  try {
    return parseMoves(text);
  } catch (error) {
    throw error instanceof MovesError ? invalid(`in the replay, ${error.message}`) : error;
  }
}

/** Reads the part of a link after `#/shared/`. Throws a `LinkError`. */
export function readLink(payload: string): SharedProof {
  const content = unseal(payload);
  const { pack: raw, replay = '' } = isRecord(content) ? content : {};
  if (!isRecord(raw) || !Array.isArray(raw.proofs) || raw.proofs.length !== 1) {
    throw invalid('a link carries exactly one proof');
  }
  const checker = new Checker();
  const pack = checkPack(raw, checker);
  if (pack === undefined || checker.faults.length > 0) throw invalid(checker.faults[0].message);
  return { pack, proof: asFirstFound(pack, pack.proofs[0].id)!, replay: readReplay(replay) };
}

/** The part of a link after `#/shared/`. It throws a `LinkError` rather than give one that would not open. */
export function writeLink(pack: Pack, proof: Proof, replay: Moves = []): string {
  const payload = seal({ pack: packOfOne(pack, proof), replay: formatMoves(replay) || undefined });
  readLink(payload);
  return payload;
}
