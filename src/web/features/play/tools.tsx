import type { ComponentChildren, VNode } from 'preact';
import { ASK_VERDICT } from '../../../play/hints/ask-verdict.ts';
import { Button, singlePresses } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import './tools.css';

interface ToolsProps {
  canHint: boolean;
  canAskVerdict: boolean;
  onHint: () => void;
  /** Left out where there is nothing to win. */
  onAskVerdict: (() => void) | undefined;
  /** Round buttons that stand beside the hint button. */
  children: ComponentChildren;
}

export function Tools({ canHint, canAskVerdict, onHint, onAskVerdict, children }: ToolsProps): VNode {
  const { input } = useServices();
  return (
    <div class="tools" {...singlePresses}>
      <Button class="hint-button" idle={!canHint} onPress={onHint}>
        <Icon name="bulb" />
        <span>Hint</span>
        <kbd aria-hidden="true">{input.keyLabel('hint')}</kbd>
      </Button>
      {onAskVerdict && (
        <Button class="verdict-button" idle={!canAskVerdict} onPress={onAskVerdict}>
          {ASK_VERDICT}
        </Button>
      )}
      {children}
    </div>
  );
}
