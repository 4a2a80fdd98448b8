import { goBack, recordTurn } from './effects/back.ts';
import { explode } from './effects/boom.ts';
import { follow } from './effects/follow.ts';
import { hold } from './effects/hold.ts';
import { applyEmptyRules, applyLevelRules, transformLevel } from './effects/level.ts';
import { reachEnd, reachWin } from './effects/goals.ts';
import type { destroy } from './effects/lifecycle.ts';
import { drawLots, forgetPower, noteBack, noteBroken, noteBrokenTiles } from './effects/noting.ts';
import { collapse } from './effects/outcome.ts';
import * as overlaps from './effects/overlaps.ts';
import { trimStacks } from './effects/stacks.ts';
import { playNotes } from './effects/play.ts';
import { steerAll, turnRiders } from './effects/steering.ts';
import { teleport } from './effects/teleport.ts';
import { transform } from './effects/transform.ts';
import { WAIT } from './headings.ts';
import { LevelCollapse } from './limits.ts';
import { carryCursors, moveCursors, noteFootings } from './movement/cursors.ts';
import type { awakeHolders } from './movement/enlisting.ts';
import { fall, fallAgain } from './movement/fall.ts';
import { flee } from './movement/fear.ts';
import type { Outlook } from './movement/look-ahead.ts';
import { moveRiders, moveWalkers, nudge } from './movement/movers.ts';
import { movePlayers, noteViewer, ticksPerTurn } from './movement/players.ts';
import type { TESTS } from './questions/conditions.ts';
import { noteLayers, type onOneLayer } from './questions/facts.ts';
import type { isReversed, isStuck } from './questions/hindrance.ts';
import { read, type wordObjects } from './reading/read.ts';
import { phase, runGroup, written, type WithoutPhase } from './schedule.ts';
import type { Filing } from './sentences/filing.ts';
import type { Board } from './state/board.ts';
import { freshStamp } from './state/thing.ts';
import { FALL_WORDS } from './words/falls.ts';
import { TRAITS } from './words/traits.ts';

const AFTER_READING = [
  phase(noteBrokenTiles, written('BROKEN')),
  phase(forgetPower, 'POWER', 'POWER2', 'POWER3'),
] as const;

/** The order of a turn, each phase with the words that need it. The board is read between groups. */
const TURN = [
  [
    phase(drawLots, ({ drawsLots }) => drawsLots),
    phase(forgetPower, 'POWER', 'POWER2', 'POWER3'),
    phase(noteBroken, written('BROKEN')),
    phase(noteBack, written('BACK')),
    phase(noteLayers, written('FLOAT')),
    phase(noteFootings, 'SELECT'),
    phase(movePlayers, 'YOU', 'YOU2', '3D'),
    phase(moveWalkers, 'MOVE', 'AUTO', 'CHILL'),
    phase(nudge, 'NUDGERIGHT', 'NUDGEUP', 'NUDGELEFT', 'NUDGEDOWN'),
    phase(flee, 'FEAR'),
    phase(moveRiders, 'SHIFT'),
  ],
  [...AFTER_READING, phase(transform, 'IS', 'WRITE', 'BECOME', 'REVERT')],
  [
    ...AFTER_READING,
    phase(follow, 'FOLLOW'),
    phase(goBack, 'BACK', written('BACK')),
    phase(teleport, 'TELE'),
    phase(turnRiders, 'SHIFT'),
    phase(carryCursors, 'SELECT'),
    phase(moveCursors, 'SELECT'),
    phase(trimStacks),
  ],
  [...AFTER_READING, phase(fall, ...FALL_WORDS)],
  [
    ...AFTER_READING,
    phase(noteBroken, written('BROKEN')),
    phase(steerAll, 'UP', 'DOWN', 'LEFT', 'RIGHT', 'TURN', 'DETURN'),
    phase(noteBack, written('BACK')),
    phase(noteLayers, written('FLOAT')),
    phase(fallAgain, ...FALL_WORDS),
  ],
  [
    ...AFTER_READING,
    phase(applyEmptyRules, ({ concernsEmpty }) => concernsEmpty),
    phase(applyLevelRules, ({ concernsLevel }) => concernsLevel),
    phase(overlaps.finish, 'DONE'),
    phase(overlaps.leave, 'DONE'),
    phase(overlaps.spread, 'MORE'),
    phase(playNotes, 'PLAY'),
    phase(hold, 'HOLD', written('HOLD')),
    phase(carryCursors, 'SELECT'),
    phase(overlaps.sink, 'SINK'),
    phase(explode, 'BOOM'),
    phase(overlaps.breakWeak, 'WEAK'),
    phase(overlaps.melt, 'MELT', 'HOT'),
    phase(overlaps.defeat, 'DEFEAT'),
    phase(overlaps.unlock, 'SHUT', 'OPEN'),
    phase(overlaps.eat, 'EAT'),
    phase(overlaps.make, 'MAKE'),
    phase(overlaps.collect, 'BONUS'),
    phase(reachEnd, 'END'),
    phase(reachWin, 'WIN'),
    phase(transformLevel, ({ concernsLevel }) => concernsLevel),
    phase(trimStacks),
  ],
  [...AFTER_READING, phase(noteViewer, written('3D')), phase(recordTurn, written('BACK'))],
] as const;

/** How many groups LEVEL IS AUTO repeats. */
const REPEATED = 3;
const LAST = TURN.length - 1;

/** The words with no phase of their own, and the code that heeds each. */
interface Heeded {
  STOP: Outlook;
  PUSH: Outlook;
  PULL: Outlook;
  SWAP: Outlook;
  PHANTOM: Outlook;
  SLEEP: typeof awakeHolders;
  STILL: typeof isStuck;
  LOCKEDRIGHT: typeof isStuck;
  LOCKEDUP: typeof isStuck;
  LOCKEDLEFT: typeof isStuck;
  LOCKEDDOWN: typeof isStuck;
  REVERSE: typeof isReversed;
  SAFE: typeof destroy;
  HAS: typeof destroy;
  FLOAT: typeof onOneLayer;
  WORD: typeof wordObjects;
  BROKEN: typeof TESTS;
  MIMIC: Filing;
}

/** The compiler names here any word that is in neither list, and then any that is in both. */
export const UNIMPLEMENTED: Record<Exclude<WithoutPhase<typeof TURN>, keyof Heeded>, never> = {};
export const LISTED_TWICE: Record<Exclude<keyof Heeded, WithoutPhase<typeof TURN>>, never> = {};

function runPhases(board: Board): void {
  let repeats = board.rules.concernsLevel ? ticksPerTurn(board) - 1 : 0;
  for (let group = 0; group < LAST; group++) {
    if (group === REPEATED && repeats-- > 0) group = 0;
    runGroup(TURN, group, board);
    read(board);
  }
  runGroup(TURN, LAST, board);
}

/** Plays one input, an index in MOVES, on a board that is still in play. */
export function playTurn(board: Board, input: number): void {
  board.input = input;
  board.idle = input === WAIT;
  board.firstNewAge = board.nextAge;
  board.turnMark = board.mark;
  board.turnStamp = freshStamp();
  board.startAsking();
  try {
    runPhases(board);
  } catch (error) {
    if (!(error instanceof LevelCollapse)) throw error;
    collapse(board, error);
  }
  const { status } = board.standing;
  if (status !== 'playing') board.events?.push({ kind: 'status', status, rule: board.endingRule });
}

/** All that happens before the first input, once the board has been read. */
export function settleOpening(board: Board): void {
  noteBroken(board);
  if (board.rules.gives(TRAITS.FOLLOW)) follow(board);
  noteViewer(board);
}
