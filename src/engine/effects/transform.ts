import { NAMES } from '../names.ts';
import { barOf } from '../questions/applying.ts';
import { ruleBehind } from '../questions/causes.ts';
import { factsOf, is, mayBe, subjectsOf } from '../questions/facts.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import { NOBODY } from '../state/position.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { create, discard, isProduct, productsOf, replace, type Product } from './lifecycle.ts';

const { ALL, BECOME, EMPTY, IS, LEVEL, TEXT, WRITE } = NAMES;
const { CHANGES, REVERT } = TRAITS;
const NO_FACTS: readonly Fact[] = [];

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
  return target.class === 'noun' && !target.isGroup;
}

/** The level's origin is its icon. */
function reversionOf(board: Board, thing: Thing): Change | null {
  const { origin } = thing.memory;
  if ((origin === NOBODY && thing !== board.level) || !is(board, thing, REVERT)) return null;
  const rule = ruleBehind(board, thing, REVERT);
  const kind = thing === board.level ? { name: LEVEL, isTile: false } : board.kindOf(origin);
  const products = kind.name === EMPTY && !kind.isTile ? [] : [{ ...kind, rule }];
  return { thing, stays: false, products, gains: [], rule };
}

/** What the rules would make of a thing now, or null for nothing. */
export function changeOf(board: Board, thing: Thing): Change | null {
  const itself = board.setting.lexicon.nouns[thing.noun];
  const said = factsOf(board, thing, IS, isNounChange);
  const isProtected = said.some(({ target }) => target === itself);
  const reversion = isProtected ? null : reversionOf(board, thing);
  if (reversion) return reversion;

  const nouns = isProtected ? NO_FACTS : said;
  const writes = !isProtected && mayBe(board, thing, TRAITS.WRITE) && !barOf(board, thing, IS, TEXT);
  const written = writes ? factsOf(board, thing, WRITE) : NO_FACTS;
  const becomes = mayBe(board, thing, TRAITS.BECOME);
  const become = becomes ? factsOf(board, thing, BECOME) : NO_FACTS;
  const ban = barOf(board, thing, IS, itself) ?? (becomes ? barOf(board, thing, BECOME, itself) : null);
  if (nouns.length + written.length + become.length === 0 && !ban) return null;

  const named = [...nouns.filter(({ target }) => target !== ALL), ...become];
  const all = nouns.find(({ target }) => target === ALL);
  const ender = named[0] ?? written[0] ?? (thing.isTile ? all : null) ?? ban;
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
  for (const thing of subjectsOf(board, CHANGES)) {
    const change = thing.age < board.firstNewAge ? changeOf(board, thing) : null;
    if (change) changes.push(change);
  }
  for (const change of changes) carryOut(board, change);
}
