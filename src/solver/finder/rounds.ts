import type { Move } from '../../engine/search/index.ts';
import { OutOfMemory, type Steps } from '../budget.ts';
import { seedOf, type Quest } from '../quest.ts';
import { Camps } from './camps.ts';
import { Dice } from './dice.ts';
import type { Grain } from './features.ts';
import { Finder } from './finder.ts';
import { AnyWin } from './taste.ts';
import { USUAL_WEIGHTS, weightsByChance } from './weights.ts';

/** A finder can be trapped for good by its first layouts, so each gives way to a fresh one that gets more work. */
const FIRST_WORK = 600_000;
const GROWTH = 1.3;
/** The work of one that starts from a camp, and of all those against all that start from the opening. */
const CAMP_WORK = 220_000;
const CAMPS_SHARE = 0.7;
/** One is stale when it has met no new feature or pair for so much work, and for half its life. */
const PATIENCE = 150_000;
/** Where features have run out, only finer ones can lead further. */
const FINE_ROUNDS = 2;
const GRAINS: readonly Grain[] = ['barriers', 'coarse', 'barriers', 'rooms'];

interface Ending {
  readonly moves: Move[] | null;
  readonly work: number;
  readonly isStale: boolean;
}

/** One finder after another, each with its own luck, weights and grain. */
export class Rounds {
  /** How many ended early: with a win, or stale from the opening. */
  earlyCount = 0;
  private count = 0;
  private openingCount = 0;
  /** Work that camps have yet to get. */
  private owed = 0;
  private fineRoundsLeft = 0;
  private readonly camps = new Camps();
  private readonly quest: Quest;

  constructor(quest: Quest) {
    this.quest = quest;
  }

  /** Returns a win, or null when the finder has had its turn. */
  *next(): Steps<Move[] | null> {
    const camp = this.fineRoundsLeft === 0 && this.owed > 0 ? this.camps.next() : null;
    if (camp) {
      const { moves, work } = yield* this.run(camp, 'barriers', CAMP_WORK);
      this.owed -= work;
      if (moves) this.earlyCount++;
      return moves;
    }
    const round = this.openingCount++;
    const grain = this.fineRoundsLeft > 0 ? 'cells' : GRAINS[(round + this.quest.lane) % GRAINS.length];
    const { moves, work, isStale } = yield* this.run([], grain, FIRST_WORK * GROWTH ** round);
    if (grain === 'cells') this.fineRoundsLeft--;
    else if (isStale) this.fineRoundsLeft = FINE_ROUNDS;
    else this.owed += CAMPS_SHARE * work;
    if (moves || isStale) this.earlyCount++;
    return moves;
  }

  private *run(camp: readonly number[], grain: Grain, mostWork: number): Steps<Ending> {
    const { quest, camps } = this;
    const seed = seedOf(quest, this.count);
    const weights = this.count++ + quest.lane === 0 ? USUAL_WEIGHTS : weightsByChance(new Dice(~seed));
    const taste = new AnyWin(weights, Infinity, (appraisal, layout) =>
      camps.consider(appraisal, layout, quest.budget.work),
    );
    const ending = yield* Finder.running(quest, { seed, grain, taste, camp }, (finder) =>
      this.drive(finder, mostWork),
    );
    camps.detach();
    return ending;
  }

  private *drive(finder: Finder, mostWork: number): Steps<Ending> {
    const { budget } = this.quest;
    let [work, newAt, titles] = [0, 0, 0];
    try {
      while (work < mostWork) {
        if (budget.mustPause) yield;
        const before = budget.work;
        const moves = finder.visit();
        work += budget.work - before;
        if (finder.titles.count > titles) [newAt, titles] = [work, finder.titles.count];
        const isStale = work - newAt >= Math.max(PATIENCE, newAt);
        if (moves || isStale) return { moves, work, isStale };
      }
    } catch (error) {
      // One that fills its memory at once would do so again and again.
      if (!(error instanceof OutOfMemory) || work === 0) throw error;
    }
    return { moves: null, work, isStale: false };
  }
}
