import {
  TRAITS,
  type Rules,
  type SearchBoard,
  type ThingView,
  type Trait,
} from '../../engine/search/index.ts';

const { CONTROL, DEFEAT, END, FLOAT, HOT, MELT, OPEN, PHANTOM, PULL, PUSH, SAFE, SHIFT, SHUT } = TRAITS;
const { SINK, STILL, STOP, SWAP, TELE, WEAK, WIN } = TRAITS;

// What a cell may hold, as a walker sees it.
export const FIXED = 1;
export const PUSHED = 2;
export const PULLED = 4;
/** The walker would not stay here, though what it pushes may. */
export const HAZARD = 8;
/** Something may happen to what comes here. */
export const LIVELY = 16;
export const GOAL = 32;
export const DROWNS_LOW = 64;
export const DROWNS_HIGH = 128;

export const MOVABLE = PUSHED | PULLED;
export const SOLID = FIXED | MOVABLE;
export const NO_WALK = SOLID | HAZARD;

/** Whether nothing can be pushed into a cell, since the row of things from there ends at a wall. */
export function isJammed(flags: Uint8Array, cell: number, step: number): boolean {
  let at = cell;
  for (; (flags[at] & SOLID) !== 0; at += step) {
    if ((flags[at] & LIVELY) !== 0) return false;
    if ((flags[at] & (FIXED | PUSHED)) !== PUSHED) return true;
  }
  return false;
}

const HEEDED = [
  CONTROL,
  DEFEAT,
  END,
  FLOAT,
  HOT,
  OPEN,
  PHANTOM,
  PULL,
  PUSH,
  SHIFT,
  SHUT,
  SINK,
  STILL,
  STOP,
  SWAP,
  TELE,
  WEAK,
  WIN,
];

type Has = (trait: Trait) => boolean;

function flagsOf(has: Has, walkerHas: Has): number {
  const meets = has(FLOAT) === walkerHas(FLOAT);
  const gives = has(SHUT) || has(OPEN) || has(WEAK) ? LIVELY : 0;
  let flags = meets && (has(WIN) || has(END)) ? GOAL : 0;
  if (has(CONTROL)) return flags;
  if (has(SINK)) flags |= LIVELY | (has(FLOAT) ? DROWNS_HIGH : DROWNS_LOW);
  if (has(HOT) || has(TELE) || has(SHIFT) || has(WIN)) flags |= LIVELY;
  const kills = has(SINK) || has(DEFEAT) || (has(HOT) && walkerHas(MELT));
  if (meets && ((kills && !walkerHas(SAFE)) || has(TELE) || has(SHIFT))) flags |= HAZARD;
  flags |= gives;
  if (has(PHANTOM)) return flags;
  if (has(STILL)) return flags | (has(STOP) || has(PUSH) || has(PULL) ? FIXED : 0);
  const moves = (has(PUSH) || has(SWAP) ? PUSHED : 0) | (has(PULL) ? PULLED : 0);
  return moves !== 0 ? (flags & ~HAZARD) | moves : flags | (has(STOP) ? FIXED : 0);
}

/** What each noun is to one walker under one set of rules. */
export interface Legend {
  readonly flags: Uint8Array;
  /** The nouns that have flags, and those whose things must each be asked. */
  readonly certain: number[];
  readonly doubtful: readonly number[];
}

/** Reads the rules as obstacles. It is rough and only guides: every step is then tried on the engine. */
export class Terrain {
  private readonly board: SearchBoard;
  private readonly legends = new WeakMap<Rules, Legend[]>();

  constructor(board: SearchBoard) {
    this.board = board;
  }

  legendFor({ noun: walker }: ThingView): Legend {
    const { rules } = this.board;
    let byWalker = this.legends.get(rules);
    if (!byWalker) this.legends.set(rules, (byWalker = []));
    return (byWalker[walker] ??= this.read(rules, walker));
  }

  flagsOf(thing: ThingView, walker: ThingView): number {
    const { board } = this;
    const { rules } = board;
    return flagsOf(
      (trait) => rules.may(thing.noun, trait) && (rules.must(thing.noun, trait) || board.has(thing, trait)),
      (trait) => rules.may(walker.noun, trait),
    );
  }

  /** A condition can make a thing deadly only once the walker is on it. */
  beware(walker: ThingView, cell: number): void {
    const { flags, certain } = this.legendFor(walker);
    for (let thing = this.board.top[cell]; thing; thing = thing.below) {
      if (flags[thing.noun] === 0) certain.push(thing.noun);
      flags[thing.noun] |= HAZARD;
    }
  }

  private read(rules: Rules, walker: number): Legend {
    const flags = new Uint8Array(this.board.oldest.length);
    const [certain, doubtful]: number[][] = [[], []];
    for (let noun = 0; noun < flags.length; noun++) {
      if (rules.hasConditions && HEEDED.some((trait) => rules.may(noun, trait) !== rules.must(noun, trait)))
        doubtful.push(noun);
      else {
        flags[noun] = flagsOf(
          (trait) => rules.may(noun, trait),
          (trait) => rules.may(walker, trait),
        );
        if (flags[noun] !== 0) certain.push(noun);
      }
    }
    return { flags, certain, doubtful };
  }
}
