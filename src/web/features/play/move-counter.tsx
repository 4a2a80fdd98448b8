import type { VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { plural } from '../../ui/wording.ts';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';

export function MoveCounter({ session }: { session: Session }): VNode {
  useSessionUpdates(session);
  const count = session.turn;
  return (
    <p class="move-counter">
      <b data-testid="moves">{count}</b> {plural(count, 'move')}
    </p>
  );
}
