import type { Pack, Proof } from '../pack/types.ts';
import { quote } from '../text/index.ts';
import { UsageError } from './exit.ts';

const IDS_TO_LIST = 20;

export function findProof({ proofs }: Pack, id: string): Proof {
  const proof = proofs.find((candidate) => candidate.id === id);
  if (proof) return proof;
  const ids = proofs.slice(0, IDS_TO_LIST).map((known) => known.id);
  const more = proofs.length > IDS_TO_LIST ? ` and ${proofs.length - IDS_TO_LIST} more` : '';
  throw new UsageError(`the pack has no proof ${quote(id)}: its proofs are ${ids.join(', ')}${more}`);
}
