import type { Move } from '../engine/search/index.ts';
import { MIDWAY, type Steps } from './budget.ts';
import type { Space } from './space.ts';
import { FIRST_NOTE, NO_NODE, NodeQueue, SECOND_NOTE } from './tree.ts';

const MOVES_SO_FAR = FIRST_NOTE;
/** Actions since the last position that lies on the trail. */
const STRAY = SECOND_NOTE;

/** Keeps a search near a known solution, where it finds the detours in it quickly. */
export interface Trail {
  /** The first lanes of the keys of the positions along it. */
  readonly keys: ReadonlySet<number>;
  readonly mostStray: number;
}

/**
 * Dijkstra's algorithm over actions. It reports each win shorter than the limit, which must then fall to that
 * length. So if it returns without a trail, no win is shorter than the limit.
 */
export function* searchByLength(
  space: Space,
  limitNow: () => number,
  trail: Trail | null,
  onWin: (moves: Move[]) => void,
): Steps {
  const { tree, board, budget } = space;
  const queue = new NodeQueue();
  const root = space.restart(trail === null);
  tree.set(root, MOVES_SO_FAR, 0);
  tree.set(root, STRAY, 0);
  queue.put(tree, root, 0);

  while (queue.size > 0) {
    const node = queue.take(tree);
    const movesSoFar = queue.lowest;
    let limit = limitNow();
    if (movesSoFar + 1 >= limit) return;
    if (tree.isReplaced(node)) continue;
    if (budget.mustPause) yield;
    space.enter(node);
    if (space.isHopeless()) continue;

    let winningAction = -1;
    for (let index = 0; index < space.actionCount; index++) {
      if (budget.isTimeUp) yield MIDWAY;
      const action = space.actions[index];
      const length = movesSoFar + space.lengthOf(action);
      if (length >= limit) continue;
      const outcome = space.act(action);
      board.takeBack();
      if (outcome === 'won') [limit, winningAction] = [length, action];
      if (outcome !== 'playing' || length + 1 >= limit) continue;

      const stray = trail && !trail.keys.has(board.key[0]) ? tree.get(node, STRAY) + 1 : 0;
      const known = tree.find(board.key);
      if (trail && stray > trail.mostStray) continue;
      if (known !== NO_NODE && tree.get(known, MOVES_SO_FAR) <= length) continue;
      const child = space.add(node, action);
      tree.set(child, MOVES_SO_FAR, length);
      tree.set(child, STRAY, stray);
      queue.put(tree, child, length);
    }
    if (winningAction >= 0) onWin(space.movesTo(node, winningAction));
  }
}
