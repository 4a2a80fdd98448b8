import { TRAITS, WAIT, type SearchBoard, type ThingView } from '../../engine/search/index.ts';
import type { Hands } from '../finder/hands.ts';
import { playersOn } from '../finder/players.ts';

/** A thing as it can be found again in another playing. Ages last only for things that were there at the start. */
interface Likeness {
  readonly kind: number;
  readonly age: number;
  readonly cell: number;
}

/** One thing that a win does, with the walk to it. It can be done again although what came before has changed. */
export interface Deed {
  /** As it was played. */
  readonly inputs: readonly number[];
  /** Where it stood for the last input. Null if nothing was steered. */
  readonly walker: Likeness | null;
  /** What that input pushed or pulled, and from where. */
  readonly load: Likeness | null;
  /** Where the load was taken, if nothing else happened, so that any route will do. Otherwise 0. */
  readonly end: number;
}

function likenessOf({ kind, age, cell }: ThingView): Likeness {
  return { kind, age, cell };
}

function isSame(a: Likeness | null, b: Likeness | null): boolean {
  return a !== null && a.kind === b?.kind && a.age === b.age;
}

export function sharesLoad(a: Deed, b: Deed): boolean {
  return isSame(a.load, b.load);
}

/** Tells inputs as deeds. It leaves the board as it was. */
export function scriptOf(board: SearchBoard, hands: Hands, inputs: readonly number[]): Deed[] {
  const { offsets } = board.geometry;
  const deeds: Deed[] = [];
  const changed: ThingView[] = [];
  const start = hands.mark();
  let walk: number[] = [];
  inputs.forEach((input, index) => {
    const step = input < WAIT ? offsets[input] : 0;
    const beside = playersOn(board).map((player) => {
      const near = [board.top[player.cell + step], board.top[player.cell - step]];
      return {
        player,
        was: likenessOf(player),
        near: near.flatMap((thing) => (thing && step !== 0 ? { thing, was: likenessOf(thing) } : [])),
      };
    });
    const { changes, rules } = board;
    if (!hands.press(input)) return;
    walk.push(input);
    const moved = changed
      .slice(0, board.changedSince(changes, changed))
      .filter(({ noun }) => !rules.may(noun, TRAITS.WALKS));
    const isLoad = ({ thing }: { thing: ThingView }): boolean => moved.includes(thing);
    const doer = beside.find(({ near }) => near.some(isLoad)) ?? beside.at(0);
    const load = doer?.near.find(isLoad);
    const isWalk =
      doer && step !== 0 && !load && !hands.wasEventful && doer.player.cell === doer.was.cell + step;
    if (isWalk && index < inputs.length - 1) return;

    const isHaul = load && moved.length === 1 && load.thing.alive && load.thing.cell === load.was.cell + step;
    const deed = {
      inputs: walk,
      walker: doer?.was ?? null,
      load: load?.was ?? null,
      end: isHaul ? load.thing.cell : 0,
    };
    const last = deeds.at(-1);
    if (
      last &&
      last.end !== 0 &&
      isHaul &&
      sharesLoad(last, deed) &&
      !hands.wasEventful &&
      rules === board.rules
    )
      deed.inputs = [...deeds.pop()!.inputs, ...walk];
    deeds.push(deed);
    walk = [];
  });
  hands.finish(start);
  return deeds;
}

function find(things: Iterable<ThingView>, { kind, age, cell }: Likeness): ThingView | undefined {
  let best: ThingView | undefined;
  for (const thing of things) {
    if (thing.kind !== kind) continue;
    if (thing.age === age) return thing;
    if (!best || thing.cell === cell) best = thing;
  }
  return best;
}

/** Does a deed from wherever things now are, by the shortest ways. Returns whether it could. */
export function redo(board: SearchBoard, hands: Hands, { inputs, walker, load, end }: Deed): boolean {
  const input = inputs.at(-1)!;
  if (!walker) return hands.press(input);
  const players = playersOn(board);
  if (players.length === 0) return false;
  hands.walker = find(players, walker) ?? players[0];
  if (load) {
    const thing = find(board.thingsOf(load.kind), load);
    if (!thing || !hands.haul(thing, end || load.cell)) return false;
    if (end !== 0) return true;
  }
  return hands.walkTo(walker.cell) && hands.press(input);
}
