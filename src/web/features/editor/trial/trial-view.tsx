import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { storeSolution, type Trial } from '../../../../editor/draft/trial.ts';
import { missedNeed } from '../../../../editor/findings/findings.ts';
import { describeNeed } from '../../../../pack/messages.ts';
import { Playback } from '../../../../play/playback.ts';
import { Replay } from '../../../../play/replay.ts';
import { Session } from '../../../../play/session.ts';
import { isPlayKey } from '../../../platform/input/keys.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useServices } from '../../../ui/use-services.ts';
import { ProvedCard } from '../../play/outcome-cards.tsx';
import { PlayView } from '../../play/play-view.tsx';
import { ReplayView } from '../../play/replay-view.tsx';
import { MoveCounter, ProofTitle } from '../../top-bar/top-bar.tsx';
import { useReportRefusal } from '../report-refusal.ts';

interface TrialProps {
  draft: Draft;
  trial: Trial;
  onLeave: () => void;
}

function Won({ session, onStore }: { session: Session; onStore: () => void }): VNode {
  const stored = session.proof.solution;
  const missed = missedNeed(session.proof, session.moves);
  if (missed) {
    return (
      <ProvedCard moves={session.turn} remark={`This win misses the need to ${describeNeed(missed)}.`}>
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
  const { settings, input } = useServices();
  const reportRefusal = useReportRefusal();
  const { pack, proof, replay } = trial;
  const [session] = useState(() => new Session(pack, proof));
  const [playback] = useState(() => startReplay(trial));
  // The key that starts a trial also ends it, unless play needs that key.
  const exitKey = isPlayKey('P', settings.current.value.keys, input.layout.value) ? 'Esc' : 'P';
  const store = (): void => {
    if (reportRefusal(storeSolution(draft, proof, session.moves))) onLeave();
  };
  return (
    <Screen class="proof-screen" title={`${pack.title} · Editor`}>
      <header class="top-bar">
        <ProofTitle title={proof.title}>
          <p class="eyebrow">{replay ? 'Replay' : 'Playtest'}</p>
        </ProofTitle>
        {!replay && <MoveCounter session={session} />}
        <Button onPress={onLeave}>
          <Icon name="pencil" /> Back to editing <kbd aria-hidden="true">{exitKey}</kbd>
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
