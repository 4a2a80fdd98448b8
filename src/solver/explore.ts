import type { Move } from '../engine/index.ts';
import type { Rulebook } from '../engine/reading/rulebook.ts';
import { scramble } from '../engine/state/standing.ts';
import { END, MOVE, WIN, YOU } from '../engine/traits.ts';
import { Prospects } from './prospects.ts';
import { DistanceCache, UNREACHABLE, type PushDistances } from './push-distances.ts';
import type { Space } from './space.ts';
import { FIRST_NOTE, NO_NODE, NodeQueue } from './tree.ts';

const X = (name: string, value: number): number => Number(globalThis.process?.env[name] ?? value);
const P = { a: X('PA', 0), b: X('PB', 0), c: X('PC', 0), d: X('PD', 0) };
const ANCHOR = FIRST_NOTE;
const MOST_SITUATIONS = 30_000;

class Situation {
  readonly queue = new NodeQueue();
  readonly id: number;
  readonly records: Uint8Array;
  distances: PushDistances | null = null;
  rank = 2;
  isScheduled = false;

  constructor(id: number, size: number) {
    this.id = id;
    this.records = new Uint8Array(size).fill(UNREACHABLE);
  }
}

class Sightings {
  private readonly bits = new Int32Array(1 << 20);
  isFirst(a: number, b: number, c: number): boolean {
    const hash = scramble(scramble(scramble(a) + b) + c);
    const word = hash >>> 12;
    const bit = 1 << hash;
    if ((this.bits[word] & bit) !== 0) return false;
    this.bits[word] |= bit;
    return true;
  }
}

class Explorer {
  private readonly space: Space;
  private readonly situations = new Map<number, Situation>();
  private readonly rounds: Situation[][] = [[], [], []];
  private readonly cursors = [0, 0, 0];
  private readonly prospects: Prospects;
  private readonly distances: DistanceCache;
  private readonly seen = new Sightings();
  private readonly rare = new Sightings();

  constructor(space: Space) {
    this.space = space;
    this.prospects = new Prospects(space.board);
    this.distances = new DistanceCache(space.board.geometry);
  }

  run(exact: boolean): Move[] | null {
    const { space } = this;
    const root = space.restart(exact);
    this.enqueue(this.situationNow(), root, 0, root);
    const spent = [0, 0, 0];
    const share = [1, 1 + P.a, 2 + P.b];
    for (;;) {
      let rank = -1;
      for (let each = 0; each < 3; each++) {
        if (this.rounds[each].length === 0)
          spent[each] = Math.max(
            spent[each],
            ...spent.filter((_, i) => this.rounds[i].length > 0).slice(0, 1),
          );
        else if (rank < 0 || spent[each] < spent[rank]) rank = each;
      }
      if (rank < 0) return null;
      const round = this.rounds[rank];
      const at = (this.cursors[rank] = (this.cursors[rank] + 1) % round.length);
      const situation = round[at];
      if (situation.queue.size === 0 || situation.rank !== rank) {
        if (situation.rank === rank) situation.isScheduled = false;
        round[at] = round[round.length - 1];
        round.pop();
        continue;
      }
      const until = space.budget.work + 300;
      const before = space.budget.work;
      while (situation.queue.size > 0 && space.budget.work < until) {
        const moves = this.expand(situation);
        if (moves) return moves;
      }
      spent[rank] += (space.budget.work - before) * share[rank];
      if (this.distances.trim()) for (const each of this.situations.values()) each.distances = null;
    }
  }

  private enqueue(situation: Situation, node: number, priority: number, anchor: number): void {
    this.space.tree.set(node, ANCHOR, anchor);
    situation.queue.put(this.space.tree, node, priority);
    if (situation.isScheduled) return;
    situation.isScheduled = true;
    this.rounds[situation.rank].push(situation);
  }

  private situationNow(): Situation {
    const { board, keys } = this.space;
    let hash = keys.census;
    for (const rule of board.rules.rules) hash = (hash + scramble(~rule.id)) | 0;
    hash &= 0x3fff_ffff;
    let situation = this.situations.get(hash);
    if (situation) return situation;
    if (this.situations.size >= MOST_SITUATIONS) {
      hash = -1;
      situation = this.situations.get(hash);
      if (situation) return situation;
    }
    situation = new Situation(this.situations.size, this.prospects.size);
    this.situations.set(hash, situation);
    situation.rank = this.rankOf(board.rules);
    return situation;
  }

  private rankOf(rules: Rulebook): number {
    const { grid } = this.space.board;
    // What each noun is now, and whether any is there.
    const features: number[] = [];
    rules.possible.forEach((traits, noun) => {
      let count = 0;
      for (let thing = grid.oldest[noun]; thing && count < 3; thing = thing.younger) count++;
      features.push(scramble(scramble(noun * 4 + count) + (count > 0 ? traits : 0)));
    });
    for (const rule of rules.rules) features.push(scramble(~rule.id));
    let rank = 2;
    for (const a of features) {
      if (this.rare.isFirst(-1, a, 0)) rank = 0;
      for (const b of features) if (a < b && this.rare.isFirst(-2, a, b)) rank = Math.min(rank, 1);
    }
    return rank;
  }

  private promote(situation: Situation, rank: number): void {
    if (situation.rank <= rank) return;
    situation.rank = rank;
    situation.isScheduled = true;
    this.rounds[rank].push(situation);
  }

  private expand(situation: Situation): Move[] | null {
    const { space, prospects, seen } = this;
    const { tree, keys, board, region } = space;
    const node = situation.queue.take(tree);
    let priority = situation.queue.lowest;
    space.enter(node);
    if (space.isHopeless()) return null;
    if (space.walker) {
      keys.ofRegion(space.walker, region.firstCell);
      if (tree.find(keys.key) !== NO_NODE) return null;
      tree.add(keys.key, NO_NODE, 0);
      if (seen.isFirst(situation.id, -region.firstCell, region.cellCount)) {
        for (let index = 0; index < region.cellCount; index++) {
          if (seen.isFirst(situation.id, -1, region.cells[index]) && index > 3)
            priority = Math.min(priority, 1);
          if (this.rare.isFirst(-3, 0, region.cells[index])) this.promote(situation, 0);
        }
      }
    }
    prospects.survey();
    if (!situation.distances) {
      situation.distances = this.distances.for(board);
      prospects.improve(situation.records, situation.distances, null);
    }
    const { rules } = board;
    const { census } = keys;
    const anchor = tree.get(node, ANCHOR);

    for (let index = 0; index < space.actionCount; index++) {
      const action = space.actions[index];
      const outcome = space.act(action);
      if (outcome === 'won') return space.movesTo(node, action);
      if (outcome === 'playing' && tree.find(keys.key) === NO_NODE) {
        const child = space.add(node, action);
        const next = board.rules === rules && keys.census === census ? situation : this.situationNow();
        let improves = false;
        let isNovel = false;
        let disturbs = next !== situation;
        let you = 0;
        for (let each = 0; each < space.changedCount; each++) {
          const thing = space.changed[each];
          if (!thing.alive) continue;
          const traits = board.rules.possible[thing.noun];
          if (thing === space.walker && next === situation) continue;
          if (seen.isFirst(next.id, thing.kind, thing.cell)) isNovel = true;
          if ((traits & YOU) !== 0) you = scramble(you + thing.cell);
          if ((traits & (YOU | MOVE)) !== 0) continue;
          disturbs = true;
          if (
            thing.isTile &&
            next.distances &&
            prospects.improve(next.records, next.distances, thing) < UNREACHABLE
          )
            improves = true;
        }
        let childPriority = Math.min(40, Math.max(priority, 1) + 1);
        if (P.c === 1) childPriority = Math.min(40, priority + 1);
        if (!disturbs) {
          if (you !== 0 && seen.isFirst(-4, anchor, you)) childPriority = priority;
          else childPriority = Math.min(40, childPriority + 1);
        }
        if (isNovel) childPriority = Math.min(childPriority, 1 + P.d);
        if (improves || next.queue.size === 0) childPriority = 0;
        this.enqueue(next, child, childPriority, disturbs ? child : anchor);
      }
      space.takeBack();
    }
    return null;
  }
}

export function explore(space: Space, exact: boolean): Move[] | null {
  return new Explorer(space).run(exact);
}
