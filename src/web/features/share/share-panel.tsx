import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Pack } from '../../../pack/types.ts';
import type { Session } from '../../../play/session.ts';
import { count } from '../../../text/index.ts';
import { atHand, type OnDemand } from '../../platform/on-demand.ts';
import { Button } from '../../ui/button.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import { isLoopback } from './address.ts';
import { downloadPage } from './export-page.ts';
import { LinkChoice, PackLink, ProofLink } from './links.tsx';
import { OpenLinkForm } from './open-link-form.tsx';
import './links.css';
import './share-panel.css';

interface WaysProps {
  whole: OnDemand<Pack>;
  onLeave: () => void;
  /** The link. */
  children: ComponentChildren;
}

/** The page comes first where a link would lead to the friend's own computer. */
function LinkAndPage({ whole, onLeave, children }: WaysProps): VNode {
  const services = useServices();
  const isLocal = isLoopback(location.hostname);
  const exportPage = (): void => {
    // The dialog would cover what exporting has to say.
    onLeave();
    whole
      .load()
      .then((pack) => downloadPage(services, pack))
      .catch(services.messages.showLoadFailure);
  };
  const page = (
    <div class="share-page">
      <Button class={isLocal ? 'primary' : ''} onPress={exportPage}>
        <Icon name="page" /> Export as a page
      </Button>
      <p class="share-note">
        {isLocal && 'This game runs on your own computer, so a page is the way to reach a friend. '}
        It is one file that plays the whole pack, in any browser and offline.
      </p>
    </div>
  );
  return (
    <>
      {isLocal && page}
      {children}
      {!isLocal && page}
    </>
  );
}

export function PackSharePanel({ pack, onLeave }: { pack: Pack; onLeave: () => void }): VNode {
  return (
    <LinkAndPage whole={atHand(pack)} onLeave={onLeave}>
      <PackLink pack={pack} />
    </LinkAndPage>
  );
}

export function SharePanel({ session, onLeave }: { session: Session; onLeave: () => void }): VNode {
  const { navigation, shelf } = useServices();
  const [withMoves, setWithMoves] = useState(false);
  // A session's pack holds only its proof. One that came in a link has no more.
  const at = navigation.route.value;
  const whole = shelf.value.find(({ slug }) => 'pack' in at && slug === at.pack)?.whole;
  useLayoutEffect(() => whole?.prefetch(), [whole]);
  const link = (
    <>
      {session.turn > 0 && (
        <Toggle
          label={`Include my ${count(session.turn, 'move')}`}
          detail="Your friend can watch the replay, or play first."
          checked={withMoves}
          onChange={setWithMoves}
        />
      )}
      <ProofLink pack={session.pack} proof={session.proof} moves={withMoves ? session.moves : undefined} />
    </>
  );
  return (
    <>
      <LinkAndPage whole={whole ?? atHand(session.pack)} onLeave={onLeave}>
        {whole?.value ? <LinkChoice whole={whole.value}>{link}</LinkChoice> : link}
      </LinkAndPage>
      <OpenLinkForm onOpen={onLeave} />
    </>
  );
}
