import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Trial } from '../../../../editor/draft/trial.ts';
import { Playback } from '../../../../play/playback.ts';
import { Replay } from '../../../../play/replay.ts';
import { Session } from '../../../../play/session.ts';
import { ReplayView } from '../../play/replay-view.tsx';
import { PlaytestView, type TrialProps } from './playtest-view.tsx';
import { TrialScreen } from './trial-screen.tsx';

function startReplay({ pack, proof, replay }: Trial): Playback | undefined {
  const playback = replay && new Playback(new Replay(pack, proof, replay.moves));
  playback?.play();
  return playback;
}

export function TrialView(props: TrialProps): VNode {
  const { trial, onLeave } = props;
  const [playback] = useState(() => startReplay(trial));
  const [opening] = useState(() => playback && new Session(trial.pack, trial.proof));
  if (!playback || !opening) return <PlaytestView {...props} />;
  return (
    <TrialScreen session={opening} eyebrow="Replay" onLeave={onLeave}>
      <ReplayView playback={playback} onLeave={onLeave}>
        <p>{trial.replay?.title}</p>
      </ReplayView>
    </TrialScreen>
  );
}
