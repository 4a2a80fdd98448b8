import { exists, factsOf, is, mayBe, noteLayer } from '../questions/facts.ts';
import { HEADINGS } from '../headings.ts';
import { NAMES, type Name } from '../names.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import { NOBODY, type Memory } from '../state/position.ts';
import { freshStamp, NO_ID, type Thing } from '../state/thing.ts';
import type { CreateCause, DestroyCause, DestroyEvent } from '../types.ts';
import { TRAITS } from '../words/traits.ts';
import { noteIfBack, noteIfBroken } from './noting.ts';
import { headingFor, steer } from './steering.ts';

const { EMPTY, TEXT } = NAMES;
const { HAS, SAFE } = TRAITS;

interface Kind {
  readonly name: Name;
  readonly isTile: boolean;
}

/** What a rule brings into being. */
export interface Product extends Kind {
  readonly rule: string | null;
}

/** What these facts about `source` give: TEXT is its own word, and EMPTY is nothing. */
export function productsOf(board: Board, source: Thing, facts: readonly Fact[]): Product[] {
  const ownWord = board.setting.lexicon.nouns[source.noun];
  return facts
    .filter(({ target }) => target !== EMPTY)
    .map(({ target, rule }) => ({ name: target === TEXT ? ownWord : target, isTile: target === TEXT, rule }));
}

export function isProduct(thing: Kind, product: Kind): boolean {
  return thing.name === product.name && thing.isTile === product.isTile;
}

/** A new thing has at once all that is done for each thing between the two falls. */
function welcome(board: Board, thing: Thing): void {
  noteIfBroken(board, thing);
  steer(board, thing);
  noteIfBack(board, thing);
  noteLayer(board, thing);
}

/** A transformation passes on the role, and the origin, which a level has no use for without the word REVERT. */
function inherit(board: Board, source: Thing, thing: Thing): void {
  thing.isChangeling = true;
  if (source.memory.role !== NOBODY) board.remember(thing, { role: source.memory.role });
  if (!board.setting.lexicon.written.has(NAMES.REVERT)) return;
  const origin = source.memory.origin === NOBODY ? source.kind : source.memory.origin;
  if (origin !== thing.kind) board.remember(thing, { origin });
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
    rule: product.rule,
  });
  if (cause === 'transform') {
    inherit(board, source, thing);
    if (!source.alive) thing.former = source;
  }
  welcome(board, thing);
}

/** The new thing has the old one's ID, and of its memory only the role and the origin, unless `memory` says otherwise. */
export function replace(board: Board, old: Thing, product: Product, memory?: Partial<Memory>): void {
  board.remove(old);
  const thing = board.add(product.name, product.isTile, old.cell, old.heading, old.id);
  inherit(board, old, thing);
  thing.former = old;
  // Only the last step matters, and a chain of them would never be freed.
  old.former = null;
  if (memory) board.remember(thing, memory);
  const at = board.geometry.places[thing.cell];
  board.events?.push({
    kind: 'transform',
    id: thing.id,
    name: thing.name.text,
    type: thing.type,
    was: { name: old.name.text, type: old.type },
    at,
    rule: product.rule,
  });
  welcome(board, thing);
}

/** Takes a thing away without destroying it: nothing drops, and SAFE does not help. */
export function discard(
  board: Board,
  thing: Thing,
  cause: DestroyCause,
  rule: string | null,
  exit?: DestroyEvent['exit'],
): void {
  if (thing.id === NO_ID) return;
  const at = board.geometry.places[thing.cell];
  board.events?.push({
    kind: 'destroy',
    id: thing.id,
    name: thing.name.text,
    type: thing.type,
    at,
    cause,
    rule,
    ...(exit && { exit }),
  });
  board.remove(thing);
}

export type RuleFor = (victim: Thing, board: Board) => string | null;

/** Destroys all at once, so that SAFE, HAS and `ruleFor` see the board as it was. Victims may be listed twice. */
export function destroy(
  board: Board,
  victims: readonly Thing[],
  cause: DestroyCause,
  ruleFor: RuleFor,
): void {
  if (victims.length === 0) return;
  const stamp = freshStamp();
  const doomed: Thing[] = [];
  for (const victim of victims) {
    if (victim.markedIn !== stamp && exists(board, victim) && !is(board, victim, SAFE)) doomed.push(victim);
    victim.markedIn = stamp;
  }
  const drops = board.uses(HAS)
    ? doomed.map((thing) =>
        mayBe(board, thing, HAS) ? productsOf(board, thing, factsOf(board, thing, NAMES.HAS)) : [],
      )
    : [];
  const rules = board.events && doomed.map((thing) => ruleFor(thing, board));
  doomed.forEach((thing, index) => discard(board, thing, cause, rules && rules[index]));
  drops.forEach((products, index) => {
    for (const product of products) create(board, product, doomed[index].cell, doomed[index], 'has');
  });
}
