import type { Piece } from '../../engine/index.ts';
import type { PaletteEntry, Side } from '../../pack/types.ts';
import { Session } from '../../play/session.ts';

/** A noun after one real step, so that a wrong `faces` shows as walking backwards. */
export function afterWalking(name: string, entry: PaletteEntry, side: Side): Session {
  const words = [name, 'IS', 'YOU'].map((word, x): Piece => ({
    name: word,
    type: 'word',
    x,
    y: 0,
    heading: 'right',
  }));
  const pieces: Piece[] = [...words, { name, type: 'object', x: 1, y: 1, heading: 'right' }];
  const proof = { id: 'walk', title: '', hints: [], level: { width: 3, height: 2, pieces, nouns: [name] } };
  const session = new Session(
    { id: 'preview', title: '', palette: { [name]: entry }, proofs: [proof] },
    proof,
  );
  session.step(side === 'left' ? 'L' : 'R');
  return session;
}
