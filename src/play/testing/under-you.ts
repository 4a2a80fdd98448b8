import { paddedBoard } from '../../engine/testing/game.ts';
import type { Session } from '../session.ts';
import { sessionOf } from './play.ts';

/** `MIAU IS YOU` in the first row, and then these. Slashes separate rows, and short ones are padded. */
export function sessionUnderYou(rows: string): Session {
  return sessionOf(paddedBoard(`MIAU IS YOU / ${rows}`));
}
