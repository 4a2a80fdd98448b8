import type { ComponentType, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { indexOfProof, proofAfter } from '../../campaign/outline.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { Session } from '../../play/session.ts';
import { boardFingerprint } from '../../save/fingerprint.ts';
import { PlayView, type Ways } from '../features/play/play-view.tsx';
import { BonusMark } from '../features/progress/bonus-mark.tsx';
import { useRecorder } from '../features/progress/use-recorder.ts';
import { afterWin, WinCard } from '../features/progress/win-card.tsx';
import { MoveCounter, ProofTitle, TopBar } from '../features/top-bar/top-bar.tsx';
import { listAddress, proofAddress } from '../platform/route.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Button } from '../ui/button.tsx';
import { Screen } from '../ui/screen.tsx';
import { useServices } from '../ui/use-services.ts';
import './proof-screen.css';

/** When a pack reloads and this board is as it was, the player's moves are played again on it. */
export function useSession(pack: Pack, proof: Proof): Session {
  const previous = useRef<Session>(null);
  return useMemo(() => {
    const session = new Session(pack, proof);
    if (previous.current && boardFingerprint(previous.current.proof) === boardFingerprint(proof)) {
      for (const move of previous.current.moves) session.step(move);
    }
    previous.current = session;
    return session;
    // Each change to the shelf wraps the proof anew, so the pack itself would be too strict a test.
  }, [pack.palette, proof]);
}

/** Buttons for the proof in play. */
type Tools = ComponentType<{ session: Session }>;

export interface ProofPageProps {
  shelved: ShelvedPack;
  /** One of the pack's proofs. */
  id: string;
  /** Beside the hint button. */
  Tools?: Tools;
  /** On the card of a win. */
  WinTools?: Tools;
}

interface ProofScreenProps extends ProofPageProps {
  session: Session;
  /** Where leaving leads. */
  out: string;
  ways?: Ways;
}

export function ProofScreen({ shelved, id, Tools, WinTools, session, out, ways }: ProofScreenProps): VNode {
  const services = useServices();
  const { navigation, progress } = services;
  const { slug, outline } = shelved;
  const { proof } = session;
  const { resumeOffer, skip } = useRecorder(shelved, session);
  const skipOn = (): void => {
    const next = outline.maps ? undefined : proofAfter(shelved, id);
    skip();
    navigation.go(next === undefined ? out : proofAddress(slug, next));
  };

  return (
    <Screen class="proof-screen" title={`${proof.title} · ${outline.title}`} proof={`${slug}/${proof.id}`}>
      <TopBar back={{ to: out, label: outline.maps ? 'To the map' : 'All proofs' }} session={session}>
        <ProofTitle lang={outline.lang} title={proof.title}>
          <div class="proof-place">
            <p class="eyebrow">
              {`${outline.title} · ${indexOfProof(shelved, id) + 1} of ${outline.proofs.length}`}
            </p>
            <Button class="skip" label="Skip this proof" onPress={skipOn}>
              Skip
            </Button>
          </div>
        </ProofTitle>
        {progress.value.standing(shelved, id).finds?.bonus && <BonusMark />}
        <MoveCounter session={session} />
      </TopBar>
      <PlayView
        session={session}
        win={
          <WinCard shelved={shelved} session={session} out={out}>
            {WinTools && <WinTools session={session} />}
          </WinCard>
        }
        resumeOffer={resumeOffer}
        tools={Tools && <Tools session={session} />}
        ways={ways}
        onContinue={() => navigation.go(afterWin(services, shelved, session, out).to)}
        onLeave={() => navigation.go(out)}
        onList={() => navigation.go(listAddress(slug))}
      />
    </Screen>
  );
}
