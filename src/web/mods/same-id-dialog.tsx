import type { VNode } from 'preact';
import type { Pack } from '../../pack/types.ts';
import type { PackFile } from '../../save/installed-pack.ts';
import { Picture } from '../screens/cards.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { plural } from '../ui/wording.ts';
import './same-id-dialog.css';

interface SameIdDialogProps {
  incoming: PackFile;
  present: Pack;
  isBundled: boolean;
  onAnswer: (agreed: boolean) => void;
}

function Side({ label, pack }: { label: string; pack: Pack }): VNode {
  const { length } = pack.proofs;
  return (
    <div class="card">
      <Picture pack={pack} proof={pack.proofs[0]} />
      <div class="card-text">
        <p class="eyebrow">{label}</p>
        <h3>{pack.title}</h3>
        <p>
          {length} {plural(length, 'proof')}
          {pack.author && ` by ${pack.author}`}
        </p>
      </div>
    </div>
  );
}

export function SameIdDialog({ incoming, present, isBundled, onAnswer }: SameIdDialogProps): VNode {
  const decline = (): void => onAnswer(false);
  return (
    <Dialog title={isBundled ? 'Keep both packs?' : 'Replace this pack?'} class="same-id" onClose={decline}>
      <div class="sides">
        <Side label={isBundled ? 'In the game' : 'You have'} pack={present} />
        <Side label="New" pack={incoming.pack} />
      </div>
      <p>
        Both have the id “{present.id}”.{' '}
        {isBundled
          ? 'The game’s own pack and your progress in it stay as they are. The new one starts unsolved.'
          : 'Your wins are kept if you replace it.'}
      </p>
      <div class="answers">
        <Button onPress={decline}>Cancel</Button>
        <Button class="primary" onPress={() => onAnswer(true)}>
          {isBundled ? 'Keep both' : 'Replace'}
        </Button>
      </div>
    </Dialog>
  );
}
