import { scramble, type SearchBoard } from '../engine/search/index.ts';
import { UNREACHABLE, type PushDistances } from './push-distances.ts';
import { Sightings } from './sightings.ts';
import { NodeQueue } from './tree.ts';

/** Past this many features, pairs of them cost more than they tell. */
const MOST_FEATURES = 64;
const SITUATION_BYTES = 1_200;
const OVERFLOW = -1;

// A situation's rank says how new it was when first met.
const SHOWS_SOMETHING_NEW = 0;
const SHOWS_A_NEW_PAIR = 1;
const FAMILIAR = 2;
/** By rank: what a unit of work costs it. All ranks are kept level in what they have paid. */
const PRICES = [1, 1, 2];

/** All positions with the same rules and the same numbers of things. Novelty is judged within one. */
export class Situation {
  readonly id: number;
  readonly queue = new NodeQueue();
  /** For each phrase, the nearest that it has come to being formed here. */
  readonly records: Uint8Array;
  distances: PushDistances | null = null;
  rank: number;
  isScheduled = false;

  constructor(id: number, rank: number, phrases: number) {
    this.id = id;
    this.rank = rank;
    this.records = new Uint8Array(phrases).fill(UNREACHABLE);
  }
}

/** Shares the search among situations, so that no one set of rules can swallow it. */
export class Situations {
  readonly all = new Map<number, Situation>();
  private readonly rounds: Situation[][] = PRICES.map(() => []);
  private readonly cursors = PRICES.map(() => 0);
  private readonly paid = PRICES.map(() => 0);
  private readonly seen = new Sightings();
  private readonly phrases: number;
  private readonly most: number;

  constructor(phrases: number, bytes: number) {
    this.phrases = phrases;
    this.most = bytes / (SITUATION_BYTES + phrases);
  }

  /** Once there is no room for more, new situations share one. */
  of(board: SearchBoard): Situation {
    let hash = board.census;
    for (const rule of board.rules.rules) hash = (hash + scramble(~rule.id)) | 0;
    hash &= 0x3fff_ffff;
    if (this.all.size >= this.most && !this.all.has(hash)) hash = OVERFLOW;
    let situation = this.all.get(hash);
    if (!situation) {
      situation = new Situation(this.all.size, this.rankOf(board), this.phrases);
      this.all.set(hash, situation);
    }
    return situation;
  }

  schedule(situation: Situation): void {
    if (situation.isScheduled) return;
    situation.isScheduled = true;
    this.rounds[situation.rank].push(situation);
  }

  /** A situation that lets the player walk where no other did goes to the first rank. */
  noteGround(situation: Situation, cell: number): void {
    if (!this.seen.isFirst(0, 0, cell) || situation.rank === SHOWS_SOMETHING_NEW) return;
    situation.rank = SHOWS_SOMETHING_NEW;
    situation.isScheduled = false;
    this.schedule(situation);
  }

  /** The situation whose turn it is, or null when all are exhausted. */
  next(): Situation | null {
    for (let rank = this.poorestRank(); rank >= 0; rank = this.poorestRank()) {
      const round = this.rounds[rank];
      const at = (this.cursors[rank] = (this.cursors[rank] + 1) % round.length);
      const situation = round[at];
      if (situation.rank === rank && situation.queue.size > 0) return situation;
      if (situation.rank === rank) situation.isScheduled = false;
      round[at] = round[round.length - 1];
      round.pop();
    }
    return null;
  }

  charge(situation: Situation, work: number): void {
    const paid = this.paid[situation.rank];
    // A rank with nothing to do saves nothing up.
    this.rounds.forEach((round, rank) => {
      if (round.length === 0) this.paid[rank] = Math.max(this.paid[rank], paid);
    });
    this.paid[situation.rank] = paid + work * PRICES[situation.rank];
  }

  private poorestRank(): number {
    let poorest = -1;
    for (let rank = 0; rank < PRICES.length; rank++) {
      if (this.rounds[rank].length > 0 && (poorest < 0 || this.paid[rank] < this.paid[poorest]))
        poorest = rank;
    }
    return poorest;
  }

  /** The features are the rules, and for each noun its words with whether there are none, one, two or more. */
  private rankOf({ rules, oldest }: SearchBoard): number {
    const features = rules.rules.map((rule) => scramble(~rule.id));
    oldest.forEach((first, noun) => {
      let count = 0;
      for (let thing = first; thing && count < 3; thing = thing.younger) count++;
      features.push(scramble(scramble(noun * 4 + count) + (count > 0 ? rules.signatureOf(noun) : 0)));
    });
    const paired = features.slice(0, MOST_FEATURES);
    let rank = FAMILIAR;
    for (const a of paired) {
      for (const b of paired) if (a < b && this.seen.isFirst(2, a, b)) rank = SHOWS_A_NEW_PAIR;
    }
    for (const feature of features) if (this.seen.isFirst(1, feature, 0)) rank = SHOWS_SOMETHING_NEW;
    return rank;
  }
}
