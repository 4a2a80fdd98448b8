import type { VNode } from 'preact';
import type { Move } from '../../engine/index.ts';
import type { Perform } from '../input/actions.ts';
import { Button } from '../ui/button.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';

export const PAD: readonly (readonly [move: Move, icon: IconName, label: string])[] = [
  ['U', 'up', 'Move up'],
  ['L', 'left', 'Move left'],
  ['W', 'wait', 'Wait'],
  ['R', 'right', 'Move right'],
  ['D', 'down', 'Move down'],
];

interface ControlsProps {
  perform: Perform;
  canUndo: boolean;
  canRedo: boolean;
  /** While the board shows something else than the player's attempt. */
  inert: boolean;
}

export function Controls({ perform, canUndo, canRedo, inert }: ControlsProps): VNode {
  const history = [
    { action: 'undo', label: 'Undo', key: 'Z', idle: !canUndo },
    { action: 'redo', label: 'Redo', key: 'Y', idle: !canRedo },
    { action: 'reset', label: 'Reset', key: 'R', idle: !canUndo && !canRedo },
  ] as const;
  return (
    <div class="controls" inert={inert}>
      <div class="history" role="group" aria-label="History">
        {history.map(({ action, label, key, idle }) => (
          <Button key={action} idle={idle} onPress={() => perform(action)}>
            <Icon name={action} />
            <span>{label}</span>
            <kbd aria-hidden="true">{key}</kbd>
          </Button>
        ))}
      </div>
      <div class="pad" role="group" aria-label="Moves">
        {PAD.map(([move, icon, label]) => (
          <Button key={move} class={icon} label={label} onPress={() => perform(move)}>
            <Icon name={icon} />
          </Button>
        ))}
      </div>
    </div>
  );
}
