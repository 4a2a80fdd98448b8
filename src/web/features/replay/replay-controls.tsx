import type { VNode } from 'preact';
import type { Playback } from '../../../play/playback.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import './replay-controls.css';

/** Goes with a board that shows `playback.replay.session`. */
export function ReplayControls({ playback }: { playback: Playback }): VNode {
  const { session, position, length } = playback.replay;
  useSessionUpdates(session);
  const isPlaying = playback.isPlaying.value;
  return (
    <div class="replay-controls" role="group" aria-label="Replay">
      <Button class="round" label="Step back" idle={position === 0} onPress={() => playback.perform('L')}>
        <Icon name="stepBack" />
      </Button>
      <Button
        class="round primary"
        label={isPlaying ? 'Pause' : 'Play'}
        onPress={() => playback.perform('W')}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </Button>
      <Button
        class="round"
        label="Step forward"
        idle={position === length}
        onPress={() => playback.perform('R')}
      >
        <Icon name="stepForward" />
      </Button>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={length}
        value={position}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="replay-position">
        {position} / {length}
      </span>
    </div>
  );
}
