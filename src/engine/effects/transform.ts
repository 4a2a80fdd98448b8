import { barOf } from '../questions/conditions.ts';
import { candidates, factsOf, vacancies } from '../questions/facts.ts';
import { NAMES } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { create, discard, isProduct, productsOf, replace, type Product } from './lifecycle.ts';

const { ALL, GROUP, IS, TEXT, WRITE } = NAMES;
const { CHANGES } = TRAITS;

export interface Change {
  readonly thing: Thing;
  /** Whether the thing stays as it is, and only gains company. */
  readonly stays: boolean;
  readonly products: readonly Product[];
  /** From X IS ALL: each appears unless the cell has one by then. */
  readonly gains: readonly Product[];
  /** The first sentence behind it. */
  readonly rule: string | null;
}

function isNounChange({ target }: Fact): boolean {
  return target.class === 'noun' && target !== GROUP;
}

/** What the noun and WRITE rules would make of a thing now, or null for nothing. */
export function changeOf(board: Board, thing: Thing): Change | null {
  const itself = board.setting.lexicon.nouns[thing.noun];
  const nouns = factsOf(board, thing, IS, isNounChange);
  if (nouns.some(({ target }) => target === itself)) return null;

  const written = barOf(board, thing, IS, TEXT) ? [] : factsOf(board, thing, WRITE);
  if (nouns.length + written.length === 0 && !barOf(board, thing, IS, itself)) return null;
  const named = nouns.filter(({ target }) => target !== ALL);
  const all = nouns.find(({ target }) => target === ALL);
  const ender = named[0] ?? written[0] ?? (thing.isTile ? all : null) ?? barOf(board, thing, IS, itself);
  const gained = all ? board.rules.cast.filter((name) => !barOf(board, thing, IS, name)) : [];
  return {
    thing,
    stays: !ender,
    products: [
      ...productsOf(board, thing, named),
      ...written.map(({ target, rule }) => ({ name: target, isTile: true, rule })),
    ],
    gains: gained.map((name) => ({ name, isTile: false, rule: all!.rule })),
    rule: (ender ?? all!).rule,
  };
}

function carryOut(board: Board, { thing, stays, products, gains, rule }: Change): void {
  const results = [...products];
  for (const gain of gains) {
    const isThere = board.grid.stack(thing.cell).some((other) => isProduct(other, gain));
    if (!isThere && !products.some((product) => isProduct(product, gain))) results.push(gain);
  }
  if (!stays && thing.id !== NO_ID) {
    const first = results.shift();
    if (first) replace(board, thing, first);
    else discard(board, thing, 'transform', rule);
  }
  for (const product of results) create(board, product, thing.cell, thing, 'transform');
}

/** Decides every change before making any, so that X IS Y and Y IS X trade places. */
export function transform(board: Board): void {
  const changes: Change[] = [];
  for (const things of [candidates(board, CHANGES), vacancies(board, CHANGES)]) {
    for (const thing of things) {
      const change = thing.age < board.firstNewAge ? changeOf(board, thing) : null;
      if (change) changes.push(change);
    }
  }
  for (const change of changes) carryOut(board, change);
}
