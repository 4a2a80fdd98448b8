import type { VNode } from 'preact';
import { MOVE_NAMES, type Perform } from '../../../play/actions.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon, MOVE_ICONS } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import './controls.css';

const PAD = ['U', 'L', 'W', 'R', 'D'] as const;

interface ControlsProps {
  perform: Perform;
  canUndo: boolean;
  canRedo: boolean;
  /** While the board shows something else than the player's attempt. */
  inert: boolean;
}

function Face({ action, label }: { action: 'undo' | 'redo' | 'reset' | 'W'; label: string }): VNode {
  const key = useServices().input.keyLabel(action);
  return (
    <>
      <Icon name={action === 'W' ? 'wait' : action} />
      <span>{label}</span>
      <kbd aria-hidden="true" class={key.length > 2 ? 'long' : undefined}>
        {key}
      </kbd>
    </>
  );
}

export function Controls({ perform, canUndo, canRedo, inert }: ControlsProps): VNode {
  const { showPad } = useServices().settings.current.value;
  return (
    <div class={showPad ? 'controls' : 'controls no-pad'} inert={inert}>
      <div class="history" role="group" aria-label="History">
        <HoldButton action="undo" perform={perform} idle={!canUndo}>
          <Face action="undo" label="Undo" />
        </HoldButton>
        <HoldButton action="redo" perform={perform} idle={!canRedo}>
          <Face action="redo" label="Redo" />
        </HoldButton>
        <Button idle={!canUndo && !canRedo} onPress={() => perform('reset')}>
          <Face action="reset" label="Reset" />
        </Button>
        {!showPad && (
          <HoldButton action="W" perform={perform}>
            <Face action="W" label="Wait" />
          </HoldButton>
        )}
      </div>
      {showPad && (
        <div class="pad" role="group" aria-label="Moves">
          {PAD.map((move) => (
            <HoldButton
              key={move}
              class={MOVE_ICONS[move]}
              label={MOVE_NAMES[move]}
              action={move}
              perform={perform}
            >
              <Icon name={MOVE_ICONS[move]} />
            </HoldButton>
          ))}
        </div>
      )}
    </div>
  );
}
