import { EMPTY_NOUN, FIRST_ORDINARY_NOUN, NAMES, TEXT_NOUN, type Name } from '../names.ts';
import type { Term } from '../sentences/grammar.ts';
import type { Board } from '../state/board.ts';
import { Survey } from '../state/survey.ts';
import type { Thing } from '../state/thing.ts';

const { ALL } = NAMES;

/** What a condition may ask of the rules. */
export interface Inquiry {
  /** How many rules count as absent, since their own conditions are being tested. */
  readonly absentRules: number;
  is(board: Board, thing: Thing, target: Name): boolean;
  isBarred(board: Board, thing: Thing, verb: Name, target: Name): boolean;
}

/** Whether a term can mean things of this noun. For a group, each thing must still be asked. */
function covers({ name, negated }: Term, noun: number): boolean {
  if (name.isGroup) return !negated || noun >= FIRST_ORDINARY_NOUN;
  if (!negated) return noun === name.noun;
  const isTextOrEmpty = noun === TEXT_NOUN || noun === EMPTY_NOUN;
  return name === ALL ? isTextOrEmpty : !isTextOrEmpty && noun !== name.noun;
}

function means(board: Board, term: Term, thing: Thing, inquiry: Inquiry): boolean {
  board.countLook();
  return (
    covers(term, thing.noun) && (!term.name.isGroup || inquiry.is(board, thing, term.name) !== term.negated)
  );
}

function surveyOf(board: Board, term: Term, inquiry: Inquiry): Survey {
  const { name, negated } = term;
  const key = name.id * 2 + Number(negated);
  const isShared = !name.isGroup || !board.rules.groupsAskRules;
  const known = isShared ? board.surveys.get(key) : undefined;
  if (known?.catchUp(!name.isGroup || board.rules.areGroupsLocal)) return known;
  const mayBeMember = (noun: number): boolean =>
    board.rules.facts[noun].some(({ target }) => target === name);
  const survey = new Survey(
    board,
    (noun) => covers(term, noun) && (!name.isGroup || negated || mayBeMember(noun)),
    (thing) => means(board, term, thing, inquiry),
  );
  if (isShared && board.setting.optimised) board.surveys.set(key, survey);
  return survey;
}

/** The things that could satisfy one noun of a condition on `self`. It wants no more than `enough`. */
export class Witnesses {
  count = 0;
  /** Kept only where several nouns must each have one. */
  readonly found: Thing[] | null;
  readonly board: Board;
  readonly self: Thing;
  readonly inquiry: Inquiry;
  private readonly term: Term;
  private readonly enough: number;

  constructor(board: Board, self: Thing, term: Term, enough: number, inquiry: Inquiry) {
    this.board = board;
    this.self = self;
    this.term = term;
    this.enough = enough;
    this.found = enough > 1 ? [] : null;
    this.inquiry = inquiry;
  }

  get wantsMore(): boolean {
    return this.count < this.enough;
  }

  consider(other: Thing): void {
    if (other !== this.self && means(this.board, this.term, other, this.inquiry)) this.take(other);
  }

  lookIn(cell: number): void {
    const { grid, geometry } = this.board;
    if (geometry.isEdge[cell] === 1) return;
    let other = grid.top[cell] ?? (covers(this.term, EMPTY_NOUN) ? grid.vacancy(cell) : null);
    for (; other; other = other.below) this.consider(other);
  }

  lookAlong(heading: number): void {
    const { board } = this;
    const offset = board.geometry.offsets[heading];
    for (
      let cell = this.self.cell + offset;
      board.geometry.isEdge[cell] === 0 && this.wantsMore;
      cell += offset
    ) {
      board.countLook();
      this.lookIn(cell);
    }
  }

  /** The groups of the map outside are not this level's. */
  lookOutside(cells: readonly number[]): void {
    const { outside } = this.board.setting;
    if (!outside || this.term.name.isGroup) return;
    for (const cell of cells) for (const other of outside.cells[cell]) this.consider(other);
  }

  lookEverywhere(): void {
    const { board, term } = this;
    const { name, negated } = term;
    if (!negated && !name.isGroup && name.noun !== EMPTY_NOUN) {
      for (let other = board.grid.oldest[name.noun]; other && this.wantsMore; other = other.younger)
        if (other !== this.self) this.take(other);
      return;
    }
    for (const other of surveyOf(board, term, this.inquiry).find(this.enough, this.self)) this.take(other);
  }

  private take(witness: Thing): void {
    this.count++;
    this.found?.push(witness);
  }
}

/** Whether every list can be given a thing of its own. An earlier list makes way when it has another choice. */
export function eachGetsOne(choices: readonly (readonly Thing[])[]): boolean {
  const takenBy = new Map<Thing, number>();
  const assign = (list: number, tried: Set<Thing>): boolean =>
    choices[list].some((thing) => {
      if (tried.has(thing)) return false;
      tried.add(thing);
      const rival = takenBy.get(thing);
      if (rival !== undefined && !assign(rival, tried)) return false;
      takenBy.set(thing, list);
      return true;
    });
  return choices.every((_, list) => assign(list, new Set()));
}
