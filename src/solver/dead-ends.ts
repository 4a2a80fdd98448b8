import { AND, IS, named, NOT, type Name } from '../engine/names.ts';
import type { Board } from '../engine/state/board.ts';
import type { Thing } from '../engine/state/thing.ts';

const namesOf = (words: string): Name[] => words.split(' ').map(named);

const GOALS = namesOf('WIN END');
const YOU_WORD = named('YOU');
/** With none of these on the board, a word that is gone never comes back. */
const MAKE_WORDS = namesOf('TEXT WRITE WORD');
/** With none of these either, tiles move only by being pushed. */
const CARRY_WORDS = namesOf('PULL SWAP SHIFT TELE');

/** Sees that no sentence can ever again give WIN, or none YOU. It is sound: it may miss, but never errs. */
export class DeadEnds {
  private readonly applies: boolean;
  private readonly onlyPushed: boolean;
  private readonly goals: readonly Thing[];
  private readonly yous: readonly Thing[];
  private readonly links: readonly Thing[];
  private readonly nouns: readonly Thing[];
  private readonly board: Board;

  constructor(board: Board) {
    const tiles = board.grid.things().filter((thing) => thing.isTile);
    const has = (names: readonly Name[]): boolean => tiles.some((tile) => names.includes(tile.name));
    // NOT ALL is another way to say TEXT.
    const namesText = has([NOT]) && has([named('ALL')]);
    this.applies = !has(MAKE_WORDS) && !namesText && board.setting.lexicon.spellingStarts.size === 0;
    this.onlyPushed = !has(CARRY_WORDS);
    this.goals = tiles.filter((tile) => GOALS.includes(tile.name));
    this.yous = tiles.filter((tile) => tile.name === YOU_WORD);
    this.links = tiles.filter(({ name }) => name === IS || name === AND || name === NOT);
    this.nouns = tiles.filter((tile) => tile.name.class === 'noun');
    this.board = board;
  }

  isHopeless(): boolean {
    return this.applies && !(this.mayBeRead(this.goals) && this.mayBeRead(this.yous));
  }

  /** Whether one of these tiles may yet stand after IS, AND or NOT, and a noun before such an IS. */
  private mayBeRead(targets: readonly Thing[]): boolean {
    for (const target of targets) {
      if (!target.alive) continue;
      for (const link of this.links) {
        if (link.alive && (this.mayEnd(link, target, false) || this.mayEnd(link, target, true))) return true;
      }
    }
    return false;
  }

  private mayEnd(link: Thing, target: Thing, down: boolean): boolean {
    if (!this.onlyPushed) return this.nouns.some((noun) => noun.alive);
    const { width, height } = this.board.geometry;
    const length = down ? height : width;
    // A tile at the start of the line can never leave it, so it cannot follow anything.
    if (
      this.pinned(target, down) === 0 ||
      this.pinned(link, down) === 0 ||
      this.pinned(link, down) === length - 1
    ) {
      return false;
    }
    if (!this.mayShareLine(link, target, down)) return false;
    for (const noun of this.nouns) {
      const mayLead = noun.alive && this.pinned(noun, down) !== length - 1;
      if (mayLead && this.mayShareLine(noun, link, down) && this.mayShareLine(noun, target, down))
        return true;
    }
    return false;
  }

  private mayShareLine(a: Thing, b: Thing, down: boolean): boolean {
    const [first, second] = [this.pinned(a, !down), this.pinned(b, !down)];
    return first < 0 || second < 0 || first === second;
  }

  /** Nothing can get behind a tile at the edge to push it off. Returns its fixed y or x, or -1. */
  private pinned(tile: Thing, inY: boolean): number {
    const { places, width, height } = this.board.geometry;
    const at = inY ? places[tile.cell].y : places[tile.cell].x;
    return at === 0 || at === (inY ? height : width) - 1 ? at : -1;
  }
}
