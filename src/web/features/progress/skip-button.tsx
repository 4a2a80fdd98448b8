import './skip-button.css';
import type { VNode } from 'preact';
import type { Proof } from '../../../pack/types.ts';
import { packAddress, proofAddress } from '../../platform/route.ts';
import { navigate } from '../../platform/navigation.ts';
import { recordSkip } from '../../platform/shelf/progress.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Button } from '../../ui/button.tsx';

/** Goes on to the next proof or, from the last, to the list. */
export function SkipButton({ shelved, proof }: { shelved: ShelvedPack; proof: Proof }): VNode {
  const skip = (): void => {
    const { pack, slug } = shelved;
    const next = pack.proofs.at(pack.proofs.indexOf(proof) + 1);
    recordSkip(shelved, proof);
    navigate(next ? proofAddress(slug, next.id) : packAddress(slug));
  };
  return (
    <Button class="skip" label="Skip this proof" onPress={skip}>
      Skip
    </Button>
  );
}
