import type { ComponentChildren, VNode } from 'preact';
import { placeOfBoard } from '../../../pack/places/built-in.ts';
import type { Session } from '../../../play/session.ts';
import { Backdrop } from '../../ui/backdrop.tsx';

/** In cells. On a phone, a board this wide takes room from the rules and the buttons. */
const WIDE_BOARD = 19;

/** The grid of play, in the board's place. Its children are the stage, the caption and the side. */
export function PlayFrame({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  const { width, height } = session.proof.level;
  return (
    <div
      class={width >= WIDE_BOARD ? 'play-view wide' : 'play-view'}
      style={{ '--columns-of-board': width + 0.4, '--rows-of-board': height + 0.4 }}
    >
      <Backdrop place={placeOfBoard(session.pack, session.proof)} />
      {children}
    </div>
  );
}
