import { exists, is, mayBe, noteLayer, targetsOf } from '../facts.ts';
import { HEADINGS } from '../headings.ts';
import { LIMITS } from '../limits.ts';
import { EMPTY, HAS, TEXT, type Name } from '../names.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, NO_ID, oldestFirst, type Thing } from '../state/thing.ts';
import { DROPS, SAFE } from '../traits.ts';
import type { CreateCause, DestroyCause } from '../types.ts';
import { headingFor, steer } from './steering.ts';

/** What a rule brings into being. */
export interface Product {
  readonly name: Name;
  readonly isTile: boolean;
}

/** What these nouns give as targets of a rule about `source`: TEXT is its own word, and EMPTY is nothing. */
export function productsOf(board: Board, source: Thing, nouns: readonly Name[]): Product[] {
  const ownWord = board.setting.lexicon.nouns[source.noun];
  return nouns
    .filter((noun) => noun !== EMPTY)
    .map((noun) => ({ name: noun === TEXT ? ownWord : noun, isTile: noun === TEXT }));
}

export function isProduct(thing: Thing, product: Product): boolean {
  return thing.name === product.name && thing.isTile === product.isTile;
}

function welcome(board: Board, thing: Thing): void {
  noteLayer(board, thing);
  steer(board, thing);
}

export function create(
  board: Board,
  product: Product,
  cell: number,
  source: Thing,
  cause: CreateCause,
): void {
  const thing = board.add(product.name, product.isTile, cell, headingFor(board, source), null);
  board.events?.push({
    kind: 'create',
    id: thing.id,
    name: thing.name.text,
    type: thing.type,
    at: board.geometry.places[cell],
    heading: HEADINGS[thing.heading],
    cause,
    source: source.id === NO_ID ? null : source.id,
  });
  welcome(board, thing);
}

export function replace(board: Board, old: Thing, product: Product): void {
  board.remove(old);
  const thing = board.add(product.name, product.isTile, old.cell, old.heading, old);
  const at = board.geometry.places[thing.cell];
  board.events?.push({ kind: 'transform', id: thing.id, name: thing.name.text, type: thing.type, at });
  welcome(board, thing);
}

/** Takes a thing away without destroying it: nothing drops, and SAFE does not help. */
export function discard(board: Board, thing: Thing, cause: DestroyCause): void {
  if (thing.id === NO_ID) return;
  const at = board.geometry.places[thing.cell];
  board.events?.push({ kind: 'destroy', id: thing.id, name: thing.name.text, type: thing.type, at, cause });
  board.remove(thing);
}

/** Destroys all at once, so that SAFE and HAS see the board as it was. Victims may be listed twice. */
export function destroy(board: Board, victims: readonly Thing[], cause: DestroyCause): void {
  if (victims.length === 0) return;
  const stamp = freshStamp();
  const doomed: Thing[] = [];
  for (const victim of victims) {
    if (victim.markedIn !== stamp && exists(board, victim) && !is(board, victim, SAFE)) doomed.push(victim);
    victim.markedIn = stamp;
  }
  const drops = board.uses(DROPS)
    ? doomed.map((thing) =>
        mayBe(board, thing, DROPS) ? productsOf(board, thing, targetsOf(board, thing, HAS)) : [],
      )
    : [];
  for (const thing of doomed) discard(board, thing, cause);
  drops.forEach((products, index) => {
    for (const product of products) create(board, product, doomed[index].cell, doomed[index], 'has');
  });
}

export function trimStacks(board: Board): void {
  const { grid } = board;
  if (grid.overfullCount === 0 && board.setting.shortcuts) return;
  const extras: Thing[] = [];
  for (const cell of grid.crowded.subarray(0, grid.crowdedCount)) {
    if (grid.population[cell] <= LIMITS.stack) continue;
    const counts = new Map<number, number>();
    for (const thing of grid.stack(cell)) {
      const count = (counts.get(thing.kind) ?? 0) + 1;
      counts.set(thing.kind, count);
      if (count > LIMITS.stack) extras.push(thing);
    }
  }
  // Youngest first, since the top of a stack is the quickest to take.
  for (const thing of oldestFirst(extras).reverse()) discard(board, thing, 'overflow');
}
