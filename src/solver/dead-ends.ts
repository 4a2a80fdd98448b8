import { NAMES, type Deeds, type SearchBoard, type ThingView } from '../engine/search/index.ts';

const { AND, IS, NOT } = NAMES;

/** Sees that no sentence can ever again give a win, or none control. It is sound: it may miss, but never errs. */
export class DeadEnds {
  private readonly applies: boolean;
  private readonly onlyPushed: boolean;
  private readonly loneGoals: readonly ThingView[];
  private readonly goals: readonly ThingView[];
  private readonly yous: readonly ThingView[];
  private readonly links: readonly ThingView[];
  private readonly nouns: readonly ThingView[];
  private readonly board: SearchBoard;

  constructor(board: SearchBoard) {
    const { canMeanTiles, spellingStarts } = board.lexicon;
    const tiles = board.tokens().filter((thing) => thing.isTile);
    const doing = (fits: (deeds: Deeds) => boolean): ThingView[] =>
      tiles.filter(({ name }) => board.lexicon.meaningsOf(name).some(({ does }) => does && fits(does)));
    // Then a word that is gone never comes back.
    this.applies =
      !canMeanTiles && doing((does) => does.tiles === 'makes').length === 0 && spellingStarts.size === 0;
    this.onlyPushed = doing((does) => does.tiles === 'carries').length === 0;
    this.loneGoals = doing((does) => does.wins === 'alone');
    this.goals = doing((does) => does.wins === 'with-player');
    this.yous = doing((does) => does.control === true);
    this.links = tiles.filter(({ name }) => name === IS || name === AND || name === NOT);
    this.nouns = tiles.filter((tile) => tile.name.class === 'noun');
    this.board = board;
  }

  isHopeless(): boolean {
    return (
      this.applies &&
      !(this.mayBeRead(this.goals) && this.mayBeRead(this.yous)) &&
      !this.mayBeRead(this.loneGoals)
    );
  }

  /** Whether one of these tiles may yet stand after IS, AND or NOT, and a noun before such an IS. */
  private mayBeRead(targets: readonly ThingView[]): boolean {
    for (const target of targets) {
      if (!target.alive) continue;
      for (const link of this.links) {
        if (link.alive && (this.mayEnd(link, target, false) || this.mayEnd(link, target, true))) return true;
      }
    }
    return false;
  }

  private mayEnd(link: ThingView, target: ThingView, down: boolean): boolean {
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

  private mayShareLine(a: ThingView, b: ThingView, down: boolean): boolean {
    const [first, second] = [this.pinned(a, !down), this.pinned(b, !down)];
    return first < 0 || second < 0 || first === second;
  }

  /** Nothing can get behind a tile at the edge to push it off. Returns its fixed y or x, or -1. */
  private pinned(tile: ThingView, inY: boolean): number {
    const { places, width, height } = this.board.geometry;
    const at = inY ? places[tile.cell].y : places[tile.cell].x;
    return at === 0 || at === (inY ? height : width) - 1 ? at : -1;
  }
}
