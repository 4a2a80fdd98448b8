import type { Cell } from '../../engine/index.ts';
import type { Sign } from '../../pack/types.ts';
import type { Session } from '../session.ts';
import { steered } from './overview.ts';

function steps(from: Cell, to: Cell): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** Those that the player is on or beside. */
export function signsInView(session: Session): Sign[] {
  const { signs } = session.proof;
  if (!signs) return [];
  const readers = steered(session);
  return signs.filter((sign) => readers.some((reader) => steps(reader, sign) <= 1));
}

export function signsAt(session: Session, cell: Cell): Sign[] {
  return session.proof.signs?.filter((sign) => steps(sign, cell) === 0) ?? [];
}

export function readSign({ text }: Sign): string {
  return `A sign says: ${text.replace(/\s+/g, ' ').replace(/[\p{L}\p{N}]$/u, '$&.')}`;
}
