import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Perform, strokeName, underSets } from '../../../play/actions.ts';
import { Clock, type ClockState } from '../../../play/clock.ts';
import type { Session } from '../../../play/session.ts';
import { openDialog } from '../../platform/input/views.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import './steering-bar.css';

export function makeClock(session: Session, isCovered: () => boolean, startsPaused: boolean): Clock {
  const isAway = (): boolean => document.hidden || openDialog() !== undefined || isCovered();
  return new Clock(session, { isAway, startsPaused });
}

/** Chooses whom a swipe, the D-pad and the first gamepad steer. Each player's keys stay their own. */
function PlayerSwitch({ isSwapped }: { isSwapped: Signal<boolean> }): VNode {
  const { keyLabel } = useServices().input;
  return (
    <div class="player-switch" role="group" aria-label="Swipes, the D-pad and the gamepad steer">
      {[false, true].map((isSecond) => (
        <Button
          key={isSecond}
          pressed={isSwapped.value === isSecond}
          onPress={() => (isSwapped.value = isSecond)}
        >
          {isSecond ? 'YOU2' : 'YOU'}
          <kbd aria-hidden="true">
            {(['U', 'L', 'D', 'R'] as const)
              .map((way) => keyLabel(underSets(way, isSecond ? 'swapped' : 'split')))
              .join(' ')}
          </kbd>
        </Button>
      ))}
    </div>
  );
}

const STATES: Readonly<Record<ClockState, string>> = {
  ready: 'Time starts when you move',
  running: 'Time is running',
  paused: 'Paused: each move is one turn',
};

function ClockControls({ clock, perform }: { clock: Clock; perform: Perform }): VNode {
  const { keyLabel } = useServices().input;
  const state = clock.state.value;
  const waiting = state !== 'running' && clock.second.value;
  return (
    <div class="clock">
      <Button onPress={() => perform('pause')}>
        <Icon name={state === 'paused' ? 'play' : 'pause'} />
        <span class="clock-verb">{state === 'paused' ? 'Resume' : 'Pause'}</span>
        <kbd aria-hidden="true">{keyLabel('pause')}</kbd>
      </Button>
      <p role="status">{waiting ? `${strokeName(waiting)}? Press again, or move YOU too` : STATES[state]}</p>
    </div>
  );
}

interface SteeringBarProps {
  session: Session;
  clock: Clock;
  isSwapped: Signal<boolean>;
  perform: Perform;
}

export function SteeringBar({ session, clock, isSwapped, perform }: SteeringBarProps): VNode {
  const { hasSecondPlayer, ticks } = session.levelState();
  const isPlaying = session.status === 'playing';
  return (
    <>
      {isPlaying && hasSecondPlayer && <PlayerSwitch isSwapped={isSwapped} />}
      {isPlaying && ticks && <ClockControls clock={clock} perform={perform} />}
    </>
  );
}
