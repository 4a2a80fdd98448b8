import type { ComponentChildren, VNode } from 'preact';
import { placeOfBoard } from '../../../pack/places/built-in.ts';
import type { Session } from '../../../play/session.ts';
import { Backdrop } from '../../ui/backdrop.tsx';

/** The grid of play, in the board's place. Its children are the stage, the caption and the side. */
export function PlayFrame({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  const { width, height } = session.proof.level;
  return (
    <div class="play-view" style={{ '--columns-of-board': width + 0.4, '--rows-of-board': height + 0.4 }}>
      <Backdrop place={placeOfBoard(session.pack, session.proof)} />
      {children}
    </div>
  );
}
