import { DOWN, LEFT, RIGHT, UP } from '../headings.ts';
import { EMPTY_NOUN, NAMES } from '../names.ts';
import { allVacancies, candidates, factsOf, is } from '../questions/facts.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import { NOBODY } from '../state/position.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';

const { FOLLOW, SLEEP } = TRAITS;
/** In quarter turns clockwise: ahead, anticlockwise, clockwise, behind. */
const PREFERENCE = [0, 3, 1, 2];
/** With more targets than this, looking outwards is likely to be quicker than going through them all. */
const FEW_TARGETS = 24;

interface Quarry {
  readonly target: Thing;
  readonly fact: Fact;
}

/** Finds the nearest targets. It lists those of each noun once for all followers. */
class Chase {
  private readonly board: Board;
  private readonly byNoun = new Map<number, readonly Thing[]>();

  constructor(board: Board) {
    this.board = board;
  }

  /** All that are equally near, by rule and then by age. */
  nearest(follower: Thing, facts: readonly Fact[]): Quarry[] {
    const { places } = this.board.geometry;
    const { x, y } = places[follower.cell];
    let least = Infinity;
    let nearest: Quarry[] = [];
    for (const fact of facts) {
      const all = this.allOf(fact.target.noun);
      const close =
        all.length > FEW_TARGETS ? this.closestAround(follower, fact.target.noun, all.length) : null;
      for (const target of close ?? all) {
        this.board.countLook();
        const distance = Math.abs(places[target.cell].x - x) + Math.abs(places[target.cell].y - y);
        if (distance === 0 || distance > least) continue;
        if (distance < least) nearest = [];
        least = distance;
        nearest.push({ target, fact });
      }
    }
    return nearest;
  }

  private allOf(noun: number): readonly Thing[] {
    if (!this.byNoun.has(noun)) {
      const things = noun === EMPTY_NOUN ? allVacancies(this.board) : [];
      for (let thing = this.board.grid.oldest[noun]; thing; thing = thing.younger) things.push(thing);
      this.byNoun.set(noun, things);
    }
    return this.byNoun.get(noun)!;
  }

  /** Looks ring by ring, and gives up with null after about `mostCells`. */
  private closestAround({ cell }: Thing, noun: number, mostCells: number): Thing[] | null {
    const { geometry, grid } = this.board;
    const { x, y } = geometry.places[cell];
    const found: Thing[] = [];
    for (let distance = 1; found.length === 0; distance++) {
      if (2 * distance * distance > mostCells) return null;
      for (let across = -distance; across <= distance; across++) {
        const down = distance - Math.abs(across);
        for (const row of down === 0 ? [y] : [y - down, y + down]) {
          if (!geometry.contains(x + across, row)) continue;
          this.board.countLook();
          const at = geometry.cellAt(x + across, row);
          for (let thing: Thing | null = grid.top[at] ?? grid.vacancy(at); thing; thing = thing.below) {
            if (thing.noun === noun) found.push(thing);
          }
        }
      }
    }
    return found.sort((a, b) => a.age - b.age);
  }
}

/** Along the larger gap, and vertically if they are equal. */
function headingTowards({ geometry: { places } }: Board, from: Thing, to: Thing): number {
  const across = places[to.cell].x - places[from.cell].x;
  const down = places[to.cell].y - places[from.cell].y;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? RIGHT : LEFT;
  return down > 0 ? DOWN : UP;
}

function chooseNeighbour(board: Board, follower: Thing, quarries: readonly Quarry[]): Quarry | undefined {
  const { followed } = follower.memory;
  let chosen = followed === NOBODY ? undefined : quarries.find(({ target }) => target.id === followed);
  for (const turns of PREFERENCE) {
    const cell = follower.cell + board.geometry.offsets[(follower.heading + turns) & 3];
    chosen ??= quarries.findLast(({ target }) => target.cell === cell);
  }
  return chosen;
}

export function follow(board: Board): void {
  const chase = new Chase(board);
  for (const follower of candidates(board, FOLLOW)) {
    const facts = is(board, follower, SLEEP) ? [] : factsOf(board, follower, NAMES.FOLLOW);
    if (facts.length === 0) continue;
    const quarries = chase.nearest(follower, facts);
    const neighbour = chooseNeighbour(board, follower, quarries);
    const followed = neighbour?.target.id ?? NOBODY;
    if (followed !== follower.memory.followed) board.remember(follower, { followed });
    const quarry = neighbour ?? quarries.at(-1);
    if (quarry) board.turn(follower, headingTowards(board, follower, quarry.target), quarry.fact.rule);
  }
}
