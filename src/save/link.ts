import { checkPack } from '../pack/check-pack.ts';
import { Checker } from '../pack/checker.ts';
import { packData } from '../pack/edit/plain.ts';
import { isRecord } from '../pack/fault.ts';
import { formatMoves, MovesError, parseMoves } from '../pack/moves.ts';
import type { Pack, Proof } from '../pack/types.ts';
import { asFirstFound } from '../pack/world/world.ts';
import { FORMATS, LinkError, seal, unseal } from './link-envelope.ts';
import { packOfOne, tightBoard } from './link-pack.ts';

export { LinkError, type LinkFault } from './link-envelope.ts';

type Moves = NonNullable<Proof['solution']>;

export interface SharedProof {
  readonly pack: Pack;
  readonly proof: Proof;
  /** Empty when the link has none. */
  readonly replay: Moves;
}

export interface SharedPack {
  readonly pack: Pack;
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

function readPackData(raw: unknown): Pack {
  const checker = new Checker();
  const pack = checkPack(raw, checker);
  if (pack === undefined || checker.faults.length > 0) throw invalid(checker.faults[0].message);
  return pack;
}

/** Reads the part of a link after `#/shared/`. Throws a `LinkError`. */
export function readLink(payload: string): SharedProof | SharedPack {
  const { format, content } = unseal(payload);
  const { pack: raw, replay = '' } = isRecord(content) ? content : {};
  if (!isRecord(raw)) throw invalid('a link carries a pack');
  if (format === FORMATS.pack) return { pack: readPackData(raw) };
  if (!Array.isArray(raw.proofs) || raw.proofs.length !== 1)
    throw invalid('a link to a proof carries exactly one');
  const pack = readPackData(raw);
  return { pack, proof: asFirstFound(pack, pack.proofs[0].id)!, replay: readReplay(replay) };
}

function ifItOpens(payload: string): string {
  readLink(payload);
  return payload;
}

/** The part of a link after `#/shared/`. It throws a `LinkError` rather than give one that would not open. */
export function writeLink(pack: Pack, proof: Proof, replay: Moves = []): string {
  return ifItOpens(seal({ pack: packOfOne(pack, proof), replay: formatMoves(replay) || undefined }));
}

/** The same, for a link that carries the whole pack. */
export function writePackLink(pack: Pack): string {
  return ifItOpens(seal({ pack: packData(pack, tightBoard) }, FORMATS.pack));
}
