import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { placeOfBoard } from '../../../pack/places/built-in.ts';
import type { Playback } from '../../../play/playback.ts';
import { useActions } from '../../ui/use-actions.ts';
import { useMusic } from '../../ui/use-music.ts';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import { Board } from '../board/board.tsx';
import { ReplayControls } from '../replay/replay-controls.tsx';
import { RuleList } from '../rules/rule-list.tsx';
import { PlayFrame } from './play-frame.tsx';
import './replay-view.css';

interface ReplayViewProps {
  playback: Playback;
  onLeave: () => void;
  /** Stands where the controls of play would. */
  children: ComponentChildren;
}

/** A replay, laid out as play is. */
export function ReplayView({ playback, onLeave, children }: ReplayViewProps): VNode {
  const { session } = playback.replay;
  useSessionUpdates(session);
  useMusic(placeOfBoard(session.pack, session.proof));
  useLayoutEffect(() => () => playback.pause(), [playback]);
  useActions((action) => (action === 'leave' || action === 'confirm' ? onLeave() : playback.perform(action)));
  return (
    <PlayFrame session={session}>
      <div class="stage">
        <Board session={session} />
      </div>
      <div class="caption replay-caption">
        <ReplayControls playback={playback} />
      </div>
      <div class="side">
        <RuleList rules={session.rules()} vocabulary={session.pack} />
        <div class="replay-aside">{children}</div>
      </div>
    </PlayFrame>
  );
}
