import type { VNode } from 'preact';
import { everyBoard } from '../../../pack/world/ways.ts';
import { editionOf } from '../../../pack/edition.ts';
import type { Pack } from '../../../pack/types.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import { count } from '../../../text/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Thumbnail } from '../board/thumbnail.tsx';
import '../../ui/card.css';
import './same-id-dialog.css';

/** What the pack that has the id is: one of the game's own, another version of the new one, or a different one. */
export type Clash = 'bundled' | 'version' | 'different';

export type Answer = 'cancel' | 'both' | 'replace';

const CONSEQUENCES: Record<Clash, string> = {
  bundled: 'The game’s own pack and your progress in it stay as they are. The new one has its own progress.',
  version:
    'They look like versions of one pack, so your wins are kept if you replace it. If you keep both, each has its own progress.',
  different: 'They look like different packs, so the new one has its own progress whichever you choose.',
};

interface SameIdDialogProps {
  incoming: PackFile;
  present: Pack;
  clash: Clash;
  onAnswer: (answer: Answer) => void;
}

function Side({ label, pack }: { label: string; pack: Pack }): VNode {
  const proofs = count(pack.proofs.length, 'proof');
  return (
    <div class="card">
      <Thumbnail of={{ pack, proof: everyBoard(pack)[0] }} />
      <div class="card-text">
        <p class="eyebrow">{label}</p>
        <h3>{pack.title}</h3>
        <p>{pack.author ? `${proofs} by ${pack.author}` : proofs}</p>
        {editionOf(pack) && <p>{editionOf(pack)}</p>}
      </div>
    </div>
  );
}

export function SameIdDialog({ incoming, present, clash, onAnswer }: SameIdDialogProps): VNode {
  const decline = (): void => onAnswer('cancel');
  const isBundled = clash === 'bundled';
  return (
    <Dialog
      title={clash === 'version' ? 'Replace this pack?' : 'Keep both packs?'}
      class="same-id"
      onClose={decline}
    >
      <div class="sides">
        <Side label={isBundled ? 'In the game' : 'You have'} pack={present} />
        <Side label="New" pack={incoming.pack} />
      </div>
      <p>
        {`Both have the id “${present.id}”.`} {CONSEQUENCES[clash]}
      </p>
      <div class="answers">
        <Button onPress={decline}>Cancel</Button>
        {clash === 'different' && <Button onPress={() => onAnswer('replace')}>Replace</Button>}
        <Button class={clash === 'version' ? '' : 'primary'} onPress={() => onAnswer('both')}>
          Keep both
        </Button>
        {clash === 'version' && (
          <Button class="primary" onPress={() => onAnswer('replace')}>
            Replace
          </Button>
        )}
      </div>
    </Dialog>
  );
}
