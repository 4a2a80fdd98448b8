import { AND, TEXT_NOUN, NOT, type Name } from '../engine/names.ts';
import type { Board } from '../engine/state/board.ts';
import type { Thing } from '../engine/state/thing.ts';
import { UNREACHABLE, type PushDistances } from './push-distances.ts';

/** With more tiles than this, only the first are considered, since the work grows with their cube. */
const MOST_TILES = 24;

function opens({ class: wordClass }: Name): boolean {
  return wordClass === 'noun';
}

function links(name: Name): boolean {
  return name.class === 'verb' || name.class === 'infix' || name === AND || name === NOT;
}

function closes({ class: wordClass }: Name): boolean {
  return wordClass === 'noun' || wordClass === 'property';
}

/** Measures how near each three-word phrase, such as ROCK IS WIN or PUSH AND OPEN, is to being formed. */
export class Prospects {
  /** The length of a list of records. */
  readonly size: number;
  /** The least distance to a phrase that ends in WIN, among those that the latest call measured. */
  private readonly firsts: Thing[] = [];
  private readonly middles: Thing[] = [];
  private readonly lasts: Thing[] = [];
  private readonly one: Thing[] = [];
  /** By name: its place among the words that can link, or else among the rest. */
  private readonly places: Int32Array;
  private readonly wordCount: number;
  private readonly board: Board;

  constructor(board: Board) {
    const { names } = board.setting.lexicon;
    const onBoard = new Set(board.grid.things().map((thing) => thing.name));
    const tiles = new Set(
      board.grid
        .things()
        .filter((thing) => thing.isTile)
        .map((thing) => thing.name),
    );
    const words = [...onBoard].filter((name) => closes(name) && tiles.has(name)).slice(0, MOST_TILES);
    const linkWords = [...tiles].filter(links);
    this.places = Int32Array.from(names, (name) => (links(name) ? linkWords : words).indexOf(name));
    this.wordCount = words.length;
    this.size = words.length * words.length * linkWords.length;
    this.board = board;
  }

  /** Lists the tiles on the board. Call it before `improve` whenever they may have come or gone. */
  survey(): void {
    const { firsts, middles, lasts } = this;
    firsts.length = middles.length = lasts.length = 0;
    for (let tile = this.board.grid.oldest[TEXT_NOUN]; tile; tile = tile.younger) {
      if (this.places[tile.name.id] < 0) continue;
      if (opens(tile.name) && firsts.length < MOST_TILES) firsts.push(tile);
      if (links(tile.name) && middles.length < MOST_TILES) middles.push(tile);
      if (closes(tile.name) && lasts.length < MOST_TILES) lasts.push(tile);
    }
  }

  /** Lowers the records of the phrases that use `tile`, or of all. Returns the least new record, or UNREACHABLE. */
  improve(records: Uint8Array, distances: PushDistances, tile: Thing | null): number {
    const { firsts, middles, lasts, one } = this;
    if (!tile) return this.measure(records, distances, firsts, middles, lasts);
    if (this.places[tile.name.id] < 0) return UNREACHABLE;
    one[0] = tile;
    if (links(tile.name)) return this.measure(records, distances, firsts, one, lasts);
    const asLast = this.measure(records, distances, firsts, middles, one);
    return opens(tile.name)
      ? Math.min(asLast, this.measure(records, distances, one, middles, lasts))
      : asLast;
  }

  private measure(
    records: Uint8Array,
    distances: PushDistances,
    firsts: readonly Thing[],
    middles: readonly Thing[],
    lasts: readonly Thing[],
  ): number {
    const { places, wordCount } = this;
    const across = this.board.geometry.offsets[0];
    let least = UNREACHABLE;
    for (const middle of middles) {
      for (const first of firsts) {
        const row = (places[middle.name.id] * wordCount + places[first.name.id]) * wordCount;
        for (let step = 1; step <= across; step += across - 1) {
          // One of the three stays where it is, and the other two come to it.
          const toMiddle = distances.between(first.cell, middle.cell - step);
          const toFirst = distances.between(middle.cell, first.cell + step);
          for (const last of lasts) {
            const record = row + places[last.name.id];
            let best = records[record];
            if (best === 0 || last === first) continue;
            if (toMiddle < best)
              best = Math.min(best, toMiddle + distances.between(last.cell, middle.cell + step));
            if (toFirst < best)
              best = Math.min(best, toFirst + distances.between(last.cell, first.cell + 2 * step));
            const toLast = distances.between(middle.cell, last.cell - step);
            if (toLast < best)
              best = Math.min(best, toLast + distances.between(first.cell, last.cell - 2 * step));
            if (best < records[record]) {
              records[record] = best;
              least = Math.min(least, best);
            }
          }
        }
      }
    }
    return least;
  }
}
