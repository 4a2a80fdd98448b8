import { applyEmptyRules, applyLevelRules, transformLevel } from './effects/level.ts';
import { type destroy, trimStacks } from './effects/lifecycle.ts';
import { collapse } from './effects/outcome.ts';
import * as overlaps from './effects/overlaps.ts';
import { applyDirectionWords, turnRiders } from './effects/steering.ts';
import { teleport } from './effects/teleport.ts';
import { transform } from './effects/transform.ts';
import { noteLayers, type onOneLayer } from './questions/facts.ts';
import { WAIT } from './headings.ts';
import { LevelCollapse } from './limits.ts';
import { fall } from './movement/fall.ts';
import type { Outlook } from './movement/look-ahead.ts';
import { moveRiders, moveWalkers, moveYou } from './movement/movers.ts';
import { read, type wordObjects } from './reading/read.ts';
import { phase, scheduleOf, type Unimplemented } from './schedule.ts';
import type { Board } from './state/board.ts';

/** The order of a turn, each phase with the words that need it. The board is read after each group. */
const TURN = [
  [phase(noteLayers), phase(moveYou, 'YOU'), phase(moveWalkers, 'MOVE'), phase(moveRiders, 'SHIFT')],
  [phase(transform, 'IS', 'WRITE')],
  [phase(teleport, 'TELE'), phase(turnRiders, 'SHIFT'), phase(trimStacks)],
  [phase(fall, 'FALL')],
  [phase(applyDirectionWords, 'UP', 'DOWN', 'LEFT', 'RIGHT'), phase(noteLayers), phase(fall, 'FALL')],
  [
    phase(applyEmptyRules, ({ concernsEmpty }) => concernsEmpty),
    phase(applyLevelRules, ({ concernsLevel }) => concernsLevel),
    phase(overlaps.leave, 'DONE'),
    phase(overlaps.spread, 'MORE'),
    phase(overlaps.sink, 'SINK'),
    phase(overlaps.breakWeak, 'WEAK'),
    phase(overlaps.melt, 'MELT', 'HOT'),
    phase(overlaps.defeat, 'DEFEAT'),
    phase(overlaps.unlock, 'SHUT', 'OPEN'),
    phase(overlaps.eat, 'EAT'),
    phase(overlaps.make, 'MAKE'),
    phase(overlaps.collect, 'BONUS'),
    phase(overlaps.reachEnd, 'END'),
    phase(overlaps.reachWin, 'WIN'),
    phase(transformLevel, ({ concernsLevel }) => concernsLevel),
    phase(trimStacks),
  ],
] as const;

/** The words with no phase of their own, and the code that heeds each. */
interface Heeded {
  STOP: Outlook;
  PUSH: Outlook;
  PULL: Outlook;
  SWAP: Outlook;
  SLEEP: typeof moveYou;
  SAFE: typeof destroy;
  HAS: typeof destroy;
  FLOAT: typeof onOneLayer;
  WORD: typeof wordObjects;
}

/** The compiler names here any word that is declared, and is in neither list. */
export const UNIMPLEMENTED: Record<Unimplemented<typeof TURN, keyof Heeded>, never> = {};

/** Plays one input, a heading or WAIT, on a board that is still in play. */
export function playTurn(board: Board, input: number): void {
  board.input = input;
  board.idle = input === WAIT;
  board.firstNewAge = board.nextAge;
  board.startAsking();
  try {
    for (let group = 0; group < TURN.length; group++) {
      const phases = scheduleOf(TURN, board.rules)[group];
      for (let index = 0; index < phases.length; index++) phases[index](board);
      read(board);
    }
  } catch (error) {
    if (!(error instanceof LevelCollapse)) throw error;
    collapse(board, error);
  }
  const { status } = board.standing;
  if (status !== 'playing') board.events?.push({ kind: 'status', status, rule: board.endingRule });
}
