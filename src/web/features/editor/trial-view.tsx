import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../engine/index.ts';
import type { Pack, Proof } from '../../../pack/types.ts';
import { Replay } from '../../../play/replay.ts';
import { Session } from '../../../play/session.ts';
import { boardFingerprint } from '../../../save/fingerprint.ts';
import { MoveCounter } from '../play/move-counter.tsx';
import { PlayView } from '../play/play-view.tsx';
import { ProvedCard } from '../play/proved-card.tsx';
import { Playback } from '../../../play/playback.ts';
import { ReplayView } from '../replay/replay-view.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Draft } from './draft.ts';
import { report } from './report.ts';
import { trialExitKey } from './use-editor-keys.ts';
import { missedNeed } from './verdict/findings.ts';

/** A playtest or a replay, of the proof as it was when that began. Neither is saved as progress. */
export interface Trial {
  readonly pack: Pack;
  readonly proof: Proof;
  readonly replay?: { readonly title: string; readonly moves: readonly Move[] };
}

interface TrialProps {
  draft: Draft;
  trial: Trial;
  onLeave: () => void;
}

function storeSolution(draft: Draft, played: Proof, moves: readonly Move[]): boolean {
  const isPlayed = (proof: Proof): boolean =>
    proof.id === played.id && boardFingerprint(proof) === boardFingerprint(played);
  const index = draft.pack.peek()?.proofs.findIndex(isPlayed) ?? -1;
  if (index < 0) return report('Another tab has changed this board, so these moves were not stored.');
  return report(draft.setProofField(index, 'solution', [...moves]));
}

function Won({ session, onStore }: { session: Session; onStore: () => void }): VNode {
  const stored = session.proof.solution;
  const miss = missedNeed(session.proof, session.moves);
  if (miss) {
    return (
      <ProvedCard moves={session.turn} remark={`This win ${miss}.`}>
        <Button onPress={onStore}>Store it anyway</Button>
      </ProvedCard>
    );
  }
  return (
    <ProvedCard moves={session.turn} remark={stored && `The stored solution has ${stored.length}.`}>
      <Button class="primary" onPress={onStore}>
        Store as the solution <kbd aria-hidden="true">Enter</kbd>
      </Button>
    </ProvedCard>
  );
}

function startReplay({ pack, proof, replay }: Trial): Playback | undefined {
  const playback = replay && new Playback(new Replay(pack, proof, replay.moves));
  playback?.play();
  return playback;
}

export function TrialView({ draft, trial, onLeave }: TrialProps): VNode {
  const { pack, proof, replay } = trial;
  const [session] = useState(() => new Session(pack, proof));
  const [playback] = useState(() => startReplay(trial));
  const store = (): void => {
    if (storeSolution(draft, proof, session.moves)) onLeave();
  };
  return (
    <Screen class="proof-screen" title={`${pack.title} · Editor`}>
      <header class="top-bar">
        <div class="proof-title">
          <p class="eyebrow">{replay ? 'Replay' : 'Playtest'}</p>
          <h1>{proof.title}</h1>
        </div>
        {!replay && <MoveCounter session={session} />}
        <Button onPress={onLeave}>
          <Icon name="pencil" /> Back to editing <kbd aria-hidden="true">{trialExitKey()}</kbd>
        </Button>
      </header>
      {playback ? (
        <ReplayView playback={playback} onLeave={onLeave}>
          <p>{replay?.title}</p>
        </ReplayView>
      ) : (
        <PlayView
          session={session}
          win={<Won session={session} onStore={store} />}
          onContinue={() => (missedNeed(proof, session.moves) ? onLeave() : store())}
          onLeave={onLeave}
        />
      )}
    </Screen>
  );
}
