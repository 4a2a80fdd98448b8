import type { Rules, SearchBoard } from '../../engine/search/index.ts';
import { hasLaunchers } from './aims.ts';
import type { FloorPlan } from './floor-plan.ts';
import { playersOn } from './players.ts';
import { roomsOf, type Rooms } from './rooms.ts';

/** The position that a search starts from, which every other is compared with. */
export interface Opening {
  readonly rules: Rules;
  /** The IDs of those that have a word at hand. */
  readonly looseRules: ReadonlySet<number>;
  /** By noun: how many there are, and whether a sentence could name it. */
  readonly counts: Readonly<Int32Array>;
  readonly isNamed: readonly boolean[];
  /** By age. */
  readonly cells: readonly number[];
  /** By cell: whether the walker can get next to it. */
  readonly isAtHand: Uint8Array;
  readonly rooms: Rooms;
  /** By room. */
  readonly isReached: Uint8Array;
  readonly hasLaunchers: boolean;
}

export function openingOf(board: SearchBoard, plan: FloorPlan): Opening {
  const { geometry, lexicon } = board;
  const things = board.tokens();
  const viewer = playersOn(board).at(0) ?? things.at(0);
  if (viewer) plan.survey(viewer);
  const rooms = roomsOf(plan.flags, geometry);
  const isAtHand = geometry.isEdge.map((isEdge, cell) => Number(isEdge === 0 && plan.isBesideReached(cell)));
  const isReached = new Uint8Array(rooms.count);
  for (const cell of plan.reached.subarray(0, plan.reachedCount)) isReached[rooms.at[cell]] = 1;
  const loose = board
    .sentences()
    .filter((sentence) => sentence.things.some(({ cell }) => isAtHand[cell] === 1));
  return {
    rules: board.rules,
    looseRules: new Set(loose.map(({ rule }) => rule.id)),
    counts: board.counts.slice(),
    isNamed: lexicon.nouns.map((name) => lexicon.written.has(name)),
    cells: things.map(({ cell }) => cell),
    isAtHand,
    rooms,
    isReached,
    hasLaunchers: hasLaunchers(board),
  };
}
