import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Playback } from '../../play/playback.ts';
import { Replay } from '../../play/replay.ts';
import { editionOf } from '../../pack/edition.ts';
import { Session } from '../../play/session.ts';
import { LinkError, readLink, type LinkFault, type SharedPack, type SharedProof } from '../../save/link.ts';
import { count } from '../../text/index.ts';
import { EditCopyButton } from '../features/editor/entries.tsx';
import { ProvedCard } from '../features/play/outcome-cards.tsx';
import { PlayView } from '../features/play/play-view.tsx';
import { ReplayView } from '../features/play/replay-view.tsx';
import { ShareButton } from '../features/share/entries.tsx';
import { MoveCounter, ProofTitle, TopBar } from '../features/top-bar/top-bar.tsx';
import { HOME_ADDRESS } from '../platform/route.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { Screen } from '../ui/screen.tsx';
import { useServices } from '../ui/use-services.ts';
import { SharedPackPage } from './shared-pack-page.tsx';
import './shared-page.css';

const TITLES: Record<LinkFault, string> = {
  'cut-off': 'This link is cut off',
  damaged: 'This link is damaged',
  newer: 'This link needs a newer MIAU',
  'too-large': 'This link is too large',
  invalid: 'This link cannot be played',
};

/** A few bytes can ask for hours of play on a crowded board, and a replay is worked out in one go. */
const REPLAY_MILLISECONDS = 1000;

interface Showing {
  readonly playback: Playback;
  readonly isWhole: boolean;
}

function prepareReplay({ pack, proof, replay }: SharedProof): Showing {
  const trial = new Session(pack, proof);
  const deadline = performance.now() + REPLAY_MILLISECONDS;
  let tried = 0;
  while (tried < replay.length && performance.now() < deadline) trial.step(replay[tried++]);
  return { playback: new Playback(new Replay(pack, proof, trial.moves)), isWhole: tried === replay.length };
}

function SharedWin({ session }: { session: Session }): VNode {
  return (
    <ProvedCard moves={session.turn}>
      <Link class="button primary" to={HOME_ADDRESS}>
        More proofs <kbd aria-hidden="true">Enter</kbd>
      </Link>
    </ProvedCard>
  );
}

function SharedPlay({ shared }: { shared: SharedProof }): VNode {
  const { navigation, edition } = useServices();
  const { pack, proof, replay } = shared;
  const [session] = useState(() => new Session(pack, proof));
  const [prepared] = useState(() => (replay.length > 0 ? prepareReplay(shared) : null));
  const [showing, setShowing] = useState(prepared);
  const play = (): void => setShowing(null);
  const leave = (): void => navigation.go(HOME_ADDRESS);
  return (
    <Screen class="proof-screen" title={proof.title} proof={`shared/${proof.id}`}>
      <TopBar back={{ to: HOME_ADDRESS, label: edition.homeLabel }} session={session}>
        <ProofTitle title={proof.title}>
          <p class="eyebrow">
            {['Shared', pack.title, pack.author && `by ${pack.author}`, editionOf(pack)]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </ProofTitle>
        {!showing && <MoveCounter session={session} />}
        {!showing && prepared && (
          <Button class="round" label="Watch the replay" onPress={() => setShowing(prepared)}>
            <Icon name="play" />
          </Button>
        )}
      </TopBar>
      {showing ? (
        <ReplayView playback={showing.playback} onLeave={play}>
          <p class="replay-note">
            {showing.isWhole
              ? `This link came with a replay of ${count(showing.playback.replay.length, 'move')}.`
              : 'This replay takes too long to work out, so only its start is shown.'}
          </p>
          <Button class="primary" onPress={play}>
            Play it yourself <kbd aria-hidden="true">Enter</kbd>
          </Button>
        </ReplayView>
      ) : (
        <PlayView
          session={session}
          tools={
            <>
              <ShareButton session={session} />
              <EditCopyButton session={session} />
            </>
          }
          win={<SharedWin session={session} />}
          onContinue={leave}
          onLeave={leave}
        />
      )}
    </Screen>
  );
}

function open(payload: string): SharedProof | SharedPack | LinkError {
  try {
    return readLink(payload);
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/** Plays the proof in a link, or offers its pack. It stores nothing unasked, since a link may carry any pack's ids. */
export function SharedPage({ payload }: { payload: string }): VNode {
  const shared = useMemo(() => open(payload), [payload]);
  if (shared instanceof LinkError) {
    return <MessageScreen title={TITLES[shared.fault]}>{shared.message}</MessageScreen>;
  }
  if (!('proof' in shared)) return <SharedPackPage key={payload} pack={shared.pack} />;
  return <SharedPlay key={payload} shared={shared} />;
}
