import type { VNode } from 'preact';
import { type Perform, type Sets, strokeName, underSets } from '../../../play/actions.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon, MOVE_ICONS } from '../../ui/icon.tsx';
import { StrokeIcon } from '../../ui/stroke-icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import './controls.css';

const PAD = ['U', 'L', 'W', 'R', 'D'] as const;

interface ControlsProps {
  perform: Perform;
  sets: Sets;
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

export function Controls({ perform, sets, canUndo, canRedo, inert }: ControlsProps): VNode {
  const { showPad } = useServices();
  return (
    <div class={showPad.value ? 'controls' : 'controls no-pad'} inert={inert}>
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
        {!showPad.value && (
          <HoldButton action="W" perform={perform}>
            <Face action="W" label="Wait" />
          </HoldButton>
        )}
      </div>
      {showPad.value && (
        <div class="pad" role="group" aria-label="Moves">
          {PAD.map((move) => (
            <HoldButton
              key={move}
              class={MOVE_ICONS[move]}
              label={strokeName(underSets(move, sets))}
              action={underSets(move, sets)}
              perform={perform}
            >
              <StrokeIcon stroke={underSets(move, sets)} />
            </HoldButton>
          ))}
        </div>
      )}
    </div>
  );
}
