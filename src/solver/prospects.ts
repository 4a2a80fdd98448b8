import { NAMES, TEXT_NOUN, type Name, type SearchBoard, type ThingView } from '../engine/search/index.ts';
import { UNREACHABLE, type PushDistances } from './push-distances.ts';

/** With more tiles than this, only the first are considered, since the work grows with their cube. */
const MOST_TILES = 24;

function opens({ class: wordClass }: Name): boolean {
  return wordClass === 'noun';
}

function links(name: Name): boolean {
  return name.class === 'verb' || name.class === 'infix' || name === NAMES.AND || name === NAMES.NOT;
}

function closes({ class: wordClass }: Name): boolean {
  return wordClass === 'noun' || wordClass === 'property';
}

/** Measures how near each three-word phrase, such as ROCK IS WIN or PUSH AND OPEN, is to being formed. */
export class Prospects {
  /** The number of phrases. */
  readonly size: number;
  private readonly firsts: ThingView[] = [];
  private readonly middles: ThingView[] = [];
  private readonly lasts: ThingView[] = [];
  private readonly one: ThingView[] = [];
  /** By name: its place among the words that can link, or else among the rest. */
  private readonly places: Int32Array;
  private readonly wordCount: number;
  private readonly board: SearchBoard;

  constructor(board: SearchBoard) {
    const { names } = board.lexicon;
    const tiles = new Set(board.tokens().flatMap((thing) => (thing.isTile ? [thing.name] : [])));
    const words = [...tiles].filter(closes).slice(0, MOST_TILES);
    const linkWords = [...tiles].filter(links);
    this.places = Int32Array.from(names, (name) => (links(name) ? linkWords : words).indexOf(name));
    this.wordCount = words.length;
    this.size = words.length * words.length * linkWords.length;
    this.board = board;
  }

  /** Lists the tiles on the board. Call it before the others whenever they may have come or gone. */
  survey(): void {
    const { firsts, middles, lasts } = this;
    firsts.length = middles.length = lasts.length = 0;
    for (let tile = this.board.oldest[TEXT_NOUN]; tile; tile = tile.younger) {
      if (this.places[tile.name.id] < 0) continue;
      if (opens(tile.name) && firsts.length < MOST_TILES) firsts.push(tile);
      if (links(tile.name) && middles.length < MOST_TILES) middles.push(tile);
      if (closes(tile.name) && lasts.length < MOST_TILES) lasts.push(tile);
    }
  }

  /** Sets the first records of a situation. A phrase that is out of reach now is not measured again. */
  open(records: Uint8Array, distances: PushDistances): void {
    this.measure(records, distances, this.firsts, this.middles, this.lasts);
    for (let phrase = 0; phrase < records.length; phrase++)
      if (records[phrase] === UNREACHABLE) records[phrase] = 0;
  }

  /** Lowers the records of the phrases that use a tile, and returns whether any fell. */
  improves(records: Uint8Array, distances: PushDistances, tile: ThingView): boolean {
    const { firsts, middles, lasts, one } = this;
    if (this.places[tile.name.id] < 0) return false;
    one[0] = tile;
    if (links(tile.name)) return this.measure(records, distances, firsts, one, lasts);
    const asFirst = opens(tile.name) && this.measure(records, distances, one, middles, lasts);
    return this.measure(records, distances, firsts, middles, one) || asFirst;
  }

  private measure(
    records: Uint8Array,
    distances: PushDistances,
    firsts: readonly ThingView[],
    middles: readonly ThingView[],
    lasts: readonly ThingView[],
  ): boolean {
    const { places, wordCount } = this;
    const across = this.board.geometry.offsets[0];
    let hasFallen = false;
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
              hasFallen = true;
            }
          }
        }
      }
    }
    return hasFallen;
  }
}
