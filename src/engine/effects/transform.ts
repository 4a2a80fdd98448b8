import { isBarred } from '../conditions.ts';
import { candidates, targetsOf, vacancies } from '../facts.ts';
import { ALL, GROUP, IS, TEXT, WRITE, type Name } from '../names.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { CHANGES } from '../traits.ts';
import { create, discard, isProduct, productsOf, replace, type Product } from './lifecycle.ts';

export interface Change {
  readonly thing: Thing;
  /** Whether the thing stays as it is, and only gains company. */
  readonly stays: boolean;
  readonly products: readonly Product[];
  /** From X IS ALL: each appears unless the cell has one by then. */
  readonly gains: readonly Name[];
}

/** What the noun and WRITE rules would make of a thing now, or null for nothing. */
export function changeOf(board: Board, thing: Thing): Change | null {
  const itself = board.setting.lexicon.nouns[thing.noun];
  const nouns = targetsOf(board, thing, IS).filter((name) => name.class === 'noun' && name !== GROUP);
  if (nouns.includes(itself)) return null;

  const written = isBarred(board, thing, IS, TEXT) ? [] : targetsOf(board, thing, WRITE);
  const named = nouns.filter((name) => name !== ALL);
  const becomesAll = named.length < nouns.length;
  const stays =
    named.length + written.length === 0 &&
    !(becomesAll && thing.isTile) &&
    !isBarred(board, thing, IS, itself);
  if (stays && !becomesAll) return null;
  return {
    thing,
    stays,
    products: [...productsOf(board, thing, named), ...written.map((name) => ({ name, isTile: true }))],
    gains: becomesAll ? board.rules.cast.filter((name) => !isBarred(board, thing, IS, name)) : [],
  };
}

function carryOut(board: Board, { thing, stays, products, gains }: Change): void {
  const results = [...products];
  for (const name of gains) {
    const gain = { name, isTile: false };
    const isThere = board.grid.stack(thing.cell).some((other) => isProduct(other, gain));
    if (!isThere && !products.some((product) => product.name === name && !product.isTile)) results.push(gain);
  }
  if (!stays && thing.id !== NO_ID) {
    const first = results.shift();
    if (first) replace(board, thing, first);
    else discard(board, thing, 'transform');
  }
  for (const product of results) create(board, product, thing.cell, thing, 'transform');
}

/** Decides every change before making any, so that X IS Y and Y IS X trade places. */
export function transform(board: Board): void {
  if (!board.uses(CHANGES)) return;
  const changes: Change[] = [];
  for (const things of [candidates(board, CHANGES), vacancies(board, CHANGES)]) {
    for (const thing of things) {
      const change = thing.age < board.firstNewAge ? changeOf(board, thing) : null;
      if (change) changes.push(change);
    }
  }
  for (const change of changes) carryOut(board, change);
}
