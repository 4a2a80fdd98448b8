import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Pack, Proof } from '../../pack/types.ts';
import { Session } from '../../play/session.ts';
import { boardFingerprint } from '../../save/fingerprint.ts';
import { EditCopyButton } from '../features/editor/entries.tsx';
import { MoveCounter } from '../features/play/move-counter.tsx';
import { PlayView } from '../features/play/play-view.tsx';
import { useSavedPlay } from '../features/play/use-saved-play.ts';
import { packAddress } from '../platform/route.ts';
import { ShareButton } from '../features/share/share-button.tsx';
import { navigate } from '../platform/navigation.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Screen } from '../ui/screen.tsx';
import { SkipButton } from '../features/progress/skip-button.tsx';
import { TopBar } from '../features/top-bar/top-bar.tsx';
import { wayOn, WinCard } from '../features/progress/win-card.tsx';

/** When a pack reloads and this board is as it was, the player's moves are played again on it. */
function useSession(pack: Pack, proof: Proof): Session {
  const previous = useRef<Session>(null);
  return useMemo(() => {
    const session = new Session(pack, proof);
    if (previous.current && boardFingerprint(previous.current.proof) === boardFingerprint(proof)) {
      for (const move of previous.current.moves) session.step(move);
    }
    previous.current = session;
    return session;
    // A pack that has only gained proofs keeps its palette, and so its session.
  }, [pack.palette, proof]);
}

export function ProofScreen({ shelved, proof }: { shelved: ShelvedPack; proof: Proof }): VNode {
  const { pack, slug } = shelved;
  const session = useSession(pack, proof);
  const earlierAttempt = useSavedPlay(shelved, session);

  return (
    <Screen class="proof-screen" title={`${proof.title} · ${pack.title}`} proof={`${slug}/${proof.id}`}>
      <TopBar back={{ to: packAddress(slug), label: 'All proofs' }} session={session}>
        <div class="proof-title">
          <div class="proof-place">
            <p class="eyebrow">
              {pack.title} · {pack.proofs.indexOf(proof) + 1} of {shelved.size}
            </p>
            <SkipButton shelved={shelved} proof={proof} />
          </div>
          <h1>{proof.title}</h1>
        </div>
        <MoveCounter session={session} />
      </TopBar>
      <PlayView
        session={session}
        win={<WinCard shelved={shelved} session={session} />}
        earlierAttempt={earlierAttempt}
        tools={
          <>
            <ShareButton session={session} />
            <EditCopyButton pack={pack} proof={proof} />
          </>
        }
        onContinue={() => navigate(wayOn(shelved, session).to)}
        onLeave={() => navigate(packAddress(slug))}
      />
    </Screen>
  );
}
