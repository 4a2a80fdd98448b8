import { scramble, TRAITS, type Move } from '../engine/search/index.ts';
import { MIDWAY, type Steps } from './budget.ts';
import { Prospects } from './prospects.ts';
import { DistanceCache } from './push-distances.ts';
import { Sightings, SIGHTINGS_BYTES } from './sightings.ts';
import { Situations, type Situation } from './situations.ts';
import type { Space } from './space.ts';
import { FIRST_NOTE, NO_NODE } from './tree.ts';

const { CONTROL, WALKS } = TRAITS;

/** The latest ancestor in which something was pushed, or changed in some way other than by walking. */
const LAST_DISTURBED = FIRST_NOTE;

// A node's priority is about the number of actions since the last that achieved something.
const NEARER_A_PHRASE = 0;
const ON_NEW_GROUND = 1;
const SOMETHING_IN_A_NEW_CELL = 2;
const LAST_PRIORITY = 40;

const WORK_PER_TURN = 300;
/** The parts of the memory that go to situations and to distances. */
const SITUATIONS_SHARE = 0.08;
const DISTANCES_SHARE = 0.04;

// Sightings are of a kind of thing in a cell of a situation. These stand in for the kind.
const GROUND = -1;
const WALK = -2;

/** Best-first search for any win. It orders positions but drops none, so running out of them is a proof. */
class Explorer {
  private readonly space: Space;
  private readonly prospects: Prospects;
  private readonly situations: Situations;
  private readonly distances: DistanceCache;
  private readonly seen = new Sightings();

  constructor(space: Space) {
    const { board, budget } = space;
    this.space = space;
    this.prospects = new Prospects(board);
    this.situations = new Situations(this.prospects.size, budget.bytes * SITUATIONS_SHARE);
    this.distances = new DistanceCache(board.geometry, budget.bytes * DISTANCES_SHARE);
  }

  *run(root: number): Steps<Move[] | null> {
    const { situations } = this;
    const { board, budget } = this.space;
    this.enqueue(situations.of(board), root, 0, root);
    for (let situation = situations.next(); situation; situation = situations.next()) {
      const before = budget.work;
      while (situation.queue.size > 0 && budget.work < before + WORK_PER_TURN) {
        const moves = yield* this.expand(situation);
        if (moves) return moves;
      }
      situations.charge(situation, budget.work - before);
      if (this.distances.trim()) for (const each of situations.all.values()) each.distances = null;
    }
    return null;
  }

  private enqueue(situation: Situation, node: number, priority: number, lastDisturbed: number): void {
    this.space.tree.set(node, LAST_DISTURBED, lastDisturbed);
    situation.queue.put(this.space.tree, node, Math.min(priority, LAST_PRIORITY));
    this.situations.schedule(situation);
  }

  private *expand(situation: Situation): Steps<Move[] | null> {
    const { space, prospects } = this;
    const { tree, board } = space;
    const node = situation.queue.take(tree);
    let priority = situation.queue.lowest;
    if (space.budget.mustPause) yield;
    space.enter(node);
    if (space.isHopeless() || !space.claimRegion()) return null;
    if (this.reachesNewGround(situation)) priority = Math.min(priority, ON_NEW_GROUND);
    prospects.survey();
    if (!situation.distances) {
      situation.distances = this.distances.for(board);
      prospects.open(situation.records, situation.distances);
    }

    const { rules, census } = board;
    for (let index = 0; index < space.actionCount; index++) {
      if (space.budget.isTimeUp) yield MIDWAY;
      const action = space.actions[index];
      const outcome = space.act(action);
      if (outcome === 'won') return space.movesTo(node, action);
      if (outcome === 'playing' && tree.find(board.key) === NO_NODE) {
        const isAlike = board.rules === rules && board.census === census;
        const next = isAlike ? situation : this.situations.of(board);
        this.judge(
          space.add(node, action),
          next,
          next !== situation,
          priority,
          tree.get(node, LAST_DISTURBED),
        );
      }
      board.takeBack();
    }
    return null;
  }

  private reachesNewGround(situation: Situation): boolean {
    const { walker, region } = this.space;
    if (!walker || !this.seen.isFirst(situation.id, ~region.firstCell * 4, region.cellCount)) return false;
    let isNew = false;
    for (let index = 0; index < region.cellCount; index++) {
      // The cells that the last push uncovered are no discovery.
      if (this.seen.isFirst(situation.id, GROUND, region.cells[index]) && index > 3) isNew = true;
      this.situations.noteGround(situation, region.cells[index]);
    }
    return isNew;
  }

  /** Queues the position on the board by what the action achieved. */
  private judge(
    node: number,
    situation: Situation,
    hasArrived: boolean,
    parentPriority: number,
    lastDisturbed: number,
  ): void {
    const { board, walker } = this.space;
    const { changed, changedCount, rules } = board;
    const { records, distances } = situation;
    let best = situation.queue.size === 0 ? 0 : LAST_PRIORITY;
    let disturbs = hasArrived;
    let players = 0;
    for (let index = 0; index < changedCount; index++) {
      const thing = changed[index];
      if (!thing.alive || (thing === walker && !hasArrived)) continue;
      if (this.seen.isFirst(situation.id, thing.kind, thing.cell))
        best = Math.min(best, SOMETHING_IN_A_NEW_CELL);
      if (rules.may(thing.noun, CONTROL)) players = scramble(players + thing.cell);
      if (rules.may(thing.noun, WALKS)) continue;
      disturbs = true;
      if (thing.isTile && distances && this.prospects.improves(records, distances, thing))
        best = NEARER_A_PHRASE;
    }
    // Where walks cannot be taken whole, a step to a fresh cell is free, and a step that only passes time is dear.
    const isFreshWalk = !disturbs && players !== 0 && this.seen.isFirst(lastDisturbed, WALK, players);
    const cost = disturbs ? 1 : isFreshWalk ? 0 : 2;
    this.enqueue(situation, node, Math.min(best, parentPriority + cost), disturbs ? node : lastDisturbed);
  }
}

/** Returns the moves of a win, or null after visiting every position. */
export function* explore(space: Space): Steps<Move[] | null> {
  const bytes = 2 * SIGHTINGS_BYTES + space.budget.bytes * (SITUATIONS_SHARE + DISTANCES_SHARE);
  space.memory.reserve(bytes);
  try {
    const root = space.restart(true);
    return yield* new Explorer(space).run(root);
  } finally {
    space.memory.reserve(-bytes);
  }
}
