import type { ComponentChildren, VNode } from 'preact';
import type { Reason } from '../../../../editor/draft/draft.ts';
import './dialog-foot.css';

interface DialogFootProps {
  /** Why the form was refused. */
  readonly reason: Reason;
  /** The label of the button that sends it. */
  readonly action: string;
  readonly children?: ComponentChildren;
}

export function DialogFoot({ reason, action, children }: DialogFootProps): VNode {
  return (
    <footer class="dialog-foot">
      <p role="alert">{reason}</p>
      {children}
      <button type="submit" class="button primary">
        {action}
      </button>
    </footer>
  );
}
