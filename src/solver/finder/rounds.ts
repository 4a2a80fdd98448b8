import type { Move } from '../../engine/search/index.ts';
import { OutOfMemory, type Steps } from '../budget.ts';
import { seedOf, type Quest } from '../quest.ts';
import type { Grain } from './features.ts';
import { Finder } from './finder.ts';
import { AnyWin } from './taste.ts';

/** A finder can be trapped for good by its first layouts, so each gives way to a fresh one that gets more work. */
const FIRST_WORK = 500_000;
const GROWTH = 1.4;
/** One is stale when it has met no new feature or pair for so much work, and for half its life. */
const PATIENCE = 150_000;
const GRAINS: readonly Grain[] = ['barriers', 'coarse', 'barriers', 'rooms'];

/** One finder after another, each with its own luck and grain. */
export class Rounds {
  /** How many ended early, stale or with a win. */
  earlyCount = 0;
  private round = 0;
  private wasStale = false;
  private readonly quest: Quest;

  constructor(quest: Quest) {
    this.quest = quest;
  }

  /** Returns a win, or null when the finder has had its turn. */
  next(): Steps<Move[] | null> {
    const { quest } = this;
    const round = this.round++;
    // Where features have run out, only finer ones can lead further.
    const grain = this.wasStale ? 'cells' : GRAINS[(round + quest.lane) % GRAINS.length];
    const temper = { seed: seedOf(quest, round), grain, taste: new AnyWin() };
    return Finder.running(quest, temper, (finder) => this.run(finder, FIRST_WORK * GROWTH ** round));
  }

  private *run(finder: Finder, mostWork: number): Steps<Move[] | null> {
    const { budget } = this.quest;
    this.wasStale = false;
    try {
      for (let [work, newAt, titles] = [0, 0, 0]; work < mostWork;) {
        if (budget.mustPause) yield;
        const before = budget.work;
        const moves = finder.visit();
        work += budget.work - before;
        if (finder.titles.count > titles) [newAt, titles] = [work, finder.titles.count];
        this.wasStale = work - newAt >= Math.max(PATIENCE, newAt);
        if (!moves && !this.wasStale) continue;
        this.earlyCount++;
        return moves;
      }
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
    }
    return null;
  }
}
