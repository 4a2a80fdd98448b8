import { packOf } from '../../pack/testing/pack-of.ts';
import { Session } from '../session.ts';

/** One letter a move. Z undoes, Y redoes and X resets. */
export function play(session: Session, moves: Iterable<string>): Session {
  for (const move of moves) {
    if (move === 'Z') session.undo();
    else if (move === 'Y') session.redo();
    else if (move === 'X') session.reset();
    else session.step(move);
  }
  return session;
}

export function sessionOf(board: string, palette = {}): Session {
  const pack = packOf(board, palette);
  return new Session(pack, pack.proofs[0]);
}

export function objectsNamed(session: Session, name: string) {
  return session.entities().filter((entity) => entity.name === name && !entity.word);
}
